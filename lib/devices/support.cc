#include "devices/support.h"

#include <algorithm>

namespace opl::devices {
namespace {

using enum DType;

constexpr DTypeSet kSingle{kF32};
constexpr DTypeSet kSingleHalf{kF32, kF16};
constexpr DTypeSet kNarrowFloats = kSingle | kHalfTypes;
constexpr DTypeSet kIndices{kI32, kI64};

// From the entry points of CANN's ops-math.
constexpr SupportRow kAscendRows[] = {
    {"normal", kNarrowFloats, "CANN draws float64 normals on the AI CPU, not on the vector cores"},
    {"uniform", kFloatTypes},
};

// From Paddle's xpu1_op_list.cc. It misspells hard_swish, which so never runs on the chip.
constexpr SupportRow kKunlun1Rows[] = {
    {"uniform", kSingle},
    {"normal", kSingle},
    {"truncated_normal", kSingle},
    {"dropout", kSingle},
    {"cast", kSingle | kIndices | DTypeSet{kBool}},
    {"one_hot", kIndices},
    {"batch_norm", kSingle},
    {"batch_norm_grad", kSingle},
    {"conv2d", kSingle},
    {"conv2d_grad", kSingle},
    {"depthwise_conv2d", kSingle},
    {"depthwise_conv2d_grad", kSingle},
    {"add", kSingle | kIndices},
    {"scale", kSingle | kIndices},
    {"subtract", kSingleHalf | kIndices},
    {"maximum", kSingleHalf | kIndices},
    {"minimum", kSingleHalf | kIndices},
    {"multiply", kSingle},
    {"divide", kSingle},
    {"sum", kSingle},
    {"mean", kSingle},
    {"max", kSingle},
    {"softmax", kSingle},
    {"sqrt", kSingle},
    {"relu", kSingle},
    {"leaky_relu", kSingle},
    {"sigmoid", kSingle},
    {"tanh", kSingle},
    {"gelu", kSingle},
    {"gelu_tanh", kSingle},
    {"abs", kSingle | kIndices},
};

// From Paddle's xpu2_op_list.cc.
constexpr SupportRow kKunlun2Rows[] = {
    {"uniform", kNarrowFloats},
    {"normal", kNarrowFloats},
    {"truncated_normal", kSingle},
    {"randint", kIndices},
    {"dropout", kSingleHalf},
    {"cast", kFloatTypes | kSignedTypes | DTypeSet{kBool, kU8}},
    {"one_hot", kIndices},
    {"batch_norm", kSingleHalf},
    {"batch_norm_grad", kSingleHalf},
    {"conv2d", kSingleHalf},
    {"conv2d_grad", kSingleHalf},
    {"depthwise_conv2d", kSingleHalf},
    {"depthwise_conv2d_grad", kSingle},
    {"add", kNarrowFloats | kIndices},
    {"scale", kNarrowFloats | kIndices},
    {"subtract", kSingleHalf | kIndices},
    {"maximum", kSingleHalf | kIndices},
    {"minimum", kSingleHalf | kIndices},
    {"multiply", kSingleHalf | kIndices},
    {"divide", kSingleHalf | kIndices},
    {"sum", kNarrowFloats | kIndices | DTypeSet{kI8}},
    {"mean", kNarrowFloats},
    {"max", kNarrowFloats | kIndices},
    {"min", kNarrowFloats},
    {"softmax", kSingleHalf},
    {"sqrt", kNarrowFloats},
    {"relu", kSingleHalf},
    {"leaky_relu", kSingleHalf},
    {"sigmoid", kSingleHalf},
    {"tanh", kSingleHalf},
    {"gelu", kSingleHalf},
    {"gelu_tanh", kSingleHalf},
    {"abs", kSingleHalf},
    {"relu6", kSingleHalf},
    {"swish", kSingleHalf},
    {"hard_sigmoid", kSingleHalf},
    {"hard_swish", kSingleHalf},
    {"mish", kSingle},
    {"exp", kSingle},
    {"softplus", kSingle},
};

}  // namespace

// CANN publishes no float64 kernel for the vector cores.
constinit const SupportTable kAscendSupport{
    .sourced = kAscendRows, .assumed = kNarrowFloats | kIntegerTypes | DTypeSet{kBool}};
constinit const SupportTable kKunlun1Support{.sourced = kKunlun1Rows};
constinit const SupportTable kKunlun2Support{.sourced = kKunlun2Rows};

Support FindSupport(const Chip& chip, const OpDef& op) {
  const SupportTable& table = *chip.support;
  const auto row = std::ranges::find(table.sourced, op.name, &SupportRow::op);
  const bool listed = row != table.sourced.end();
  Support support{.basis = listed || table.assumed.empty() ? Basis::kSourced : Basis::kAssumed,
                  .note = listed ? row->note : ""};
  for (const DType dtype : kEveryDType) {
    if (op.dtypes.Has(dtype) && (listed ? row->dtypes : table.assumed).Has(dtype)) {
      support.dtypes = support.dtypes | DTypeSet{dtype};
    }
  }
  return support;
}

}  // namespace opl::devices
