// cast and one_hot.
#include "core/call.h"
#include "core/error.h"
#include "ops/tensor/definitions.h"
#include "ops/tensor/work.h"

namespace opl {
namespace {

using enum AttributeType;

constexpr TensorSpec kCastTensors[] = {
    {"x", Role::kInput, "The data."},
    {"out", Role::kOutput, "The result. It may be x itself, if the types have one size."},
};
constexpr AttributeSpec kCastAttributes[] = {
    {"dtype", kDType, "The output's type. Defaults to out's."},
};

Owned<Work> PrepareCast(Call& call) {
  auto work = MakeOwned<CastWork>();
  const TensorDesc& x = call.Input("x");
  work->dtype = x.dtype;
  work->out_dtype = call.OutputDType("out", DType::kAuto);
  if (work->out_dtype == DType::kAuto) Invalid("dtype is missing; give it, or give out");
  const TensorDesc& out = call.Output("out", work->out_dtype, x.shape);
  work->layouts = {.shape = x.shape, .strides = {out.strides, x.strides}};
  return work;
}

constexpr TensorSpec kOneHotTensors[] = {
    {"x", Role::kInput, "Class indices."},
    {"out", Role::kOutput, "x's shape, with an axis of num_classes appended."},
};
constexpr AttributeSpec kOneHotAttributes[] = {
    {"num_classes", kInt, "The length of the new axis.", 0, true},
    {"dtype", kDType, "The output's type. Defaults to out's, else to float32."},
    {"allow_out_of_range", kBool, "Whether a bad index gives a row of zeros instead of an error."},
};

Owned<Work> PrepareOneHot(Call& call) {
  auto work = MakeOwned<OneHotWork>();
  const TensorDesc& x = call.Input("x");
  work->classes = call.Int("num_classes");
  if (work->classes < 1) Invalid("num_classes is {}; it must be 1 or more", work->classes);
  work->allow_out_of_range = call.Flag("allow_out_of_range");
  work->dtype = x.dtype;
  work->out_dtype = call.OutputDType("out", DType::kF32);
  Dims shape = x.shape;
  Dims strides = x.strides;
  shape.push_back(work->classes);
  strides.push_back(0);
  work->layouts = {.shape = shape,
                   .strides = {call.Output("out", work->out_dtype, shape).strides, strides}};
  return work;
}

}  // namespace

constexpr OpDef kCastOp{
    .name = "cast",
    .doc =
        "Converts to another type. Floats round to nearest even. As integers they are truncated "
        "and saturate, and NaN is 0.",
    .family = Family::kTensor,
    .tensors = kCastTensors,
    .attributes = kCastAttributes,
    .positional = "x, dtype",
    .key_tensor = "x",
    .dtypes = kAllTypes,
    .prepare = PrepareCast,
};

constexpr OpDef kOneHotOp{
    .name = "one_hot",
    .doc = "Turns each index into a row that is 1 there and 0 elsewhere.",
    .family = Family::kTensor,
    .tensors = kOneHotTensors,
    .attributes = kOneHotAttributes,
    .positional = "x, num_classes",
    .key_tensor = "x",
    .dtypes = kIntegerTypes,
    .prepare = PrepareOneHot,
};

}  // namespace opl
