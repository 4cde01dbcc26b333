// The loops of the elementwise ops and of batch norm's last pass.
#include "backends/cpu/tensor/block_functions.h"

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "backends/cpu/tensor/map_blocks.cc"
#include <hwy/foreach_target.h>

#include "backends/cpu/tensor/sweep-inl.h"
// Kernels follow their lanes type.
#include "ops/tensor/batch_norm-inl.h"
#include "ops/tensor/elementwise-inl.h"

OPL_KERNELS_BEGIN
namespace {

template <class Function, class T>
void MapBlock(const cpu::View* views, cpu::Extent extent, const ElementwiseParameters& parameters) {
  constexpr int kInputs = Function::kInputs;
  const Function function(parameters);
  for (int64_t row = 0; row < extent.rows; ++row) {
    T* out = views[0].Row<T>(row);
    const T* from[kInputs];
    bool repeats[kInputs];
    OPL_UNROLL
    for (int t = 0; t < kInputs; ++t) {
      from[t] = views[t + 1].Row<T>(row);
      repeats[t] = kInputs > 1 && views[t + 1].stride == 0;
    }
    Sweep<T>(extent.columns, [&]<class Piece>(Piece tile, int64_t first) OPL_LAMBDA {
      using V = Piece::Lanes;
      Group<V, kInputs> inputs{};
      OPL_UNROLL
      for (int t = 0; t < kInputs; ++t)
        inputs[t] = repeats[t] ? V(*from[t]) : tile.Read(from[t] + first);
      tile.Write(function(inputs), out + first);
    });
  }
}

template <class Function, class T>
constexpr cpu::MapFunction kMap{.apply = MapBlock<Function, T>, .lane = kDTypeOf<T>};

template <class Op>
cpu::MapFunction MapOf(DType dtype) {
  return VisitDType(dtype, []<class Stored>(Stored) {
    if constexpr (std::is_integral_v<Wide<Stored>> && !kTakesIntegers<Op>) {
      return cpu::MapFunction{};
    } else {
      using T = std::conditional_t<std::is_integral_v<Stored> && Op::kSpec.any_width, Stored,
                                   Wide<Stored>>;
      return kMap<BoundOp<Op, T>, T>;
    }
  });
}

template <cpu::NormStep kStep>
struct NormFunction {
  using enum cpu::NormStep;
  static constexpr int kInputs = kStep == kBatchGradient ? 6 : 4;

  explicit NormFunction(const ElementwiseParameters& /*parameters*/) {}

  template <class V>
  OPL_KERNEL V operator()(const Group<V, kInputs>& in) const {
    if constexpr (kStep == kBatchGradient) {
      return BatchGradient(in[0], in[1], in[2], in[3], in[4], in[5]);
    } else {
      const V y = Normalise(in[0], in[1], in[2], in[3]);
      return kStep == kNormaliseRelu ? Relu(y) : y;
    }
  }
};

template <class T>
cpu::MapFunction NormStepOf(cpu::NormStep step) {
  using enum cpu::NormStep;
  switch (step) {
    case kNormalise: return kMap<NormFunction<kNormalise>, T>;
    case kNormaliseRelu: return kMap<NormFunction<kNormaliseRelu>, T>;
    case kBatchGradient: return kMap<NormFunction<kBatchGradient>, T>;
    default: return kMap<BoundOp<MultiplyOp, T>, T>;
  }
}

cpu::MapFunction FindElementwiseHere(int op, DType dtype) {
  return ElementwiseOps::Visit(op, [dtype]<class Op>(Op) { return MapOf<Op>(dtype); });
}

cpu::MapFunction FindNormStepHere(cpu::NormStep step, DType dtype) {
  return dtype == DType::kF64 ? NormStepOf<double>(step) : NormStepOf<float>(step);
}

}  // namespace
OPL_KERNELS_END

#if HWY_ONCE
namespace opl::cpu {

MapFunction FindElementwise(Isa isa, int op, DType dtype) {
  return OPL_FOR_ISA(isa, FindElementwiseHere)(op, dtype);
}

MapFunction FindNormStep(Isa isa, NormStep step, DType dtype) {
  return OPL_FOR_ISA(isa, FindNormStepHere)(step, dtype);
}

StreamFunction FindStream(Isa isa) { return OPL_FOR_ISA(isa, StreamBytes); }

}  // namespace opl::cpu
#endif
