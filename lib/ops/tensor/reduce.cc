// The ops that work along axes: sum, mean, max, min and softmax.
#include <algorithm>

#include "core/call.h"
#include "core/error.h"
#include "core/text.h"
#include "ops/tensor/definitions.h"
#include "ops/tensor/work.h"

namespace opl {
namespace {

using enum AttributeType;

// A tensor of rank 0 counts as having one axis.
int ResolveAxis(int64_t axis, const TensorDesc& x) {
  const int rank = std::max(x.rank(), 1);
  if (axis < -rank || axis >= rank) {
    Invalid("axis is {}; for x of shape {} it must be from {} to {}", axis, ListText(x.shape),
            -rank, rank - 1);
  }
  return static_cast<int>(axis < 0 ? axis + rank : axis);
}

AxisSet ReducedAxes(const Call& call, const TensorDesc& x) {
  const auto list = call.Axes("axis");
  if (!list) return (AxisSet{1} << x.rank()) - 1;
  AxisSet axes = 0;
  for (const int64_t given : *list) {
    const int axis = ResolveAxis(given, x);
    if ((axes >> axis & 1) != 0) {
      Invalid("axis is {}; it must not name axis {} twice", ListText(*list), axis);
    }
    axes |= AxisSet{1} << axis;
  }
  return axes;
}

DType ResultType(const Call& call, Reduction reduction, DType dtype) {
  if (reduction == Reduction::kMax || reduction == Reduction::kMin) return dtype;
  const bool is_float = kFloatTypes.Has(dtype);
  const DType result =
      call.OutputDType("out", is_float || dtype == DType::kU64 ? dtype : DType::kI64);
  RequireDType("out", result, is_float ? kFloatTypes : kNumberTypes);
  return result;
}

template <Reduction kReduction>
Owned<Work> PrepareReduce(Call& call) {
  auto work = MakeOwned<ReduceWork>();
  const TensorDesc& x = call.Input("x");
  work->reduction = kReduction;
  work->dtype = x.dtype;
  work->out_dtype = ResultType(call, kReduction, x.dtype);
  work->axes = ReducedAxes(call, x);
  const auto reduced = [&](int axis) { return (work->axes >> axis & 1) != 0; };
  const bool keepdim = call.Flag("keepdim");
  Dims shape;
  for (int axis = 0; axis < x.rank(); ++axis) {
    constexpr bool kNeedsElements = kReduction == Reduction::kMax || kReduction == Reduction::kMin;
    if (kNeedsElements && reduced(axis) && x.shape[axis] == 0) {
      Invalid("x has shape {}; axis {} is reduced, so it must not be empty", ListText(x.shape),
              axis);
    }
    if (keepdim || !reduced(axis)) shape.push_back(reduced(axis) ? 1 : x.shape[axis]);
  }
  const TensorDesc& out = call.Output("out", work->out_dtype, shape);
  Dims out_strides;
  for (int axis = 0, kept = 0; axis < x.rank(); ++axis) {
    out_strides.push_back(reduced(axis) ? 0 : out.strides[keepdim ? axis : kept++]);
  }
  work->layouts = {.shape = x.shape, .strides = {out_strides, x.strides}};
  return work;
}

constexpr TensorSpec kReduceTensors[] = {
    {"x", Role::kInput, "The data."},
    {"out", Role::kOutput, "One result for each position on the other axes."},
};
constexpr AttributeSpec kSumAttributes[] = {
    {"axis", kInts, "The axes to reduce. Negative ones count from the end. Defaults to all."},
    {"keepdim", kBool, "Whether they stay in the result, with size 1."},
    {"dtype", kDType, "The output's type. Defaults to out's, else to x's, or int64 for integers."},
};
constexpr auto kExtremeAttributes = std::span(kSumAttributes).first(2);

template <Reduction kReduction>
constexpr OpDef Define(std::string_view name, std::string_view doc,
                       std::span<const AttributeSpec> attributes, DTypeSet dtypes) {
  return {.name = name,
          .doc = doc,
          .family = Family::kTensor,
          .tensors = kReduceTensors,
          .attributes = attributes,
          .positional = "x, axis",
          .key_tensor = "x",
          .dtypes = dtypes,
          .prepare = PrepareReduce<kReduction>};
}

constexpr AttributeSpec kSoftmaxAttributes[] = {
    {"axis", kInt, "The axis along which results add up to 1.", -1},
};

Owned<Work> PrepareSoftmax(Call& call) {
  auto work = MakeOwned<SoftmaxWork>();
  const TensorDesc& x = call.Input("x");
  work->dtype = work->out_dtype = x.dtype;
  work->axis = ResolveAxis(call.Int("axis"), x);
  const TensorDesc& out = call.Output("out", x.dtype, x.shape);
  const Dims one = Dims::Filled(1, 1);
  work->layouts = x.rank() > 0 ? Layouts{.shape = x.shape, .strides = {out.strides, x.strides}}
                               : Layouts{.shape = one, .strides = {one, one}};
  return work;
}

}  // namespace

constexpr OpDef kSumOp = Define<Reduction::kSum>(
    "sum", "Adds up along axes. Integers wrap at 64 bits.", kSumAttributes, kAllTypes);
constexpr OpDef kMeanOp = Define<Reduction::kMean>(
    "mean", "Averages along axes. The mean of nothing is NaN.", kSumAttributes, kFloatTypes);
constexpr OpDef kMaxOp = Define<Reduction::kMax>("max", "The greatest value along axes. NaN wins.",
                                                 kExtremeAttributes, kAllTypes);
constexpr OpDef kMinOp = Define<Reduction::kMin>("min", "The least value along axes. NaN wins.",
                                                 kExtremeAttributes, kAllTypes);

constexpr OpDef kSoftmaxOp{
    .name = "softmax",
    .doc = "exp(x), divided by its sum along an axis.",
    .family = Family::kTensor,
    .tensors = kUnaryTensors,
    .attributes = kSoftmaxAttributes,
    .positional = "x, axis",
    .key_tensor = "x",
    .dtypes = kFloatTypes,
    .prepare = PrepareSoftmax,
};

}  // namespace opl
