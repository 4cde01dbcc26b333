// What each step of a program does to a value. program.h lists them.
#if defined(OPL_RANDOM_STEPS_INL_H) == defined(HWY_TARGET_TOGGLE)
#ifdef OPL_RANDOM_STEPS_INL_H
#undef OPL_RANDOM_STEPS_INL_H
#else
#define OPL_RANDOM_STEPS_INL_H
#endif

#include "primitives/cast-inl.h"
#include "primitives/erfinv-inl.h"
#include "random/program.h"

OPL_KERNELS_BEGIN

template <class F>
OPL_KERNEL F RoundStep(DType dtype, const F& x) {
  if constexpr (kIsDouble<F>) {  // Through float32, as the frameworks go.
    return dtype == DType::kF64 ? x : Convert<double>(RoundAs(dtype, Convert<float>(x)));
  } else {
    return RoundAs(dtype, x);
  }
}

template <StepKind kKind, class F>
OPL_KERNEL F ApplyStep(DType dtype, const F& x, const F& a, const F& b) {
  const F zero(0);
  const F one(1);
  if constexpr (kKind == StepKind::kAffine) return Fma(x, a, b);
  if constexpr (kKind == StepKind::kDivide) return x / a;
  if constexpr (kKind == StepKind::kRound) return RoundStep(dtype, x);
  if constexpr (kKind == StepKind::kClamp) return Select(x < a, a, Select(x > b, b, x));
  if constexpr (kKind == StepKind::kReplace) return Select(x == a, b, x);
  if constexpr (kKind == StepKind::kBelow) return Select(x < a, one, zero);
  if constexpr (kKind == StepKind::kAtMost) return Select(x <= a, one, zero);
  if constexpr (kKind == StepKind::kLog) return Log(x);
  if constexpr (kKind == StepKind::kLogOfRest) return LogNearOne(one - x, -x);
  if constexpr (kKind == StepKind::kErfInv) return ErfInv(x, Fma(-x, x, one));
  if constexpr (kKind == StepKind::kXlaErfInv) return ErfInv(x, one - x * x);
  if constexpr (kKind == StepKind::kKeepScaled) return Select(x == zero, zero, a * b);
  if constexpr (kKind == StepKind::kKeepDivided) return Select(x == zero, zero, a / b);
  if constexpr (kKind == StepKind::kMaskScaled) return a * x * b;
}

template <StepKind kKind>
struct StepTag {
  static constexpr StepKind kValue = kKind;
};

// Calls visit(StepTag<kind>()).
template <int kFrom = 0, class Visitor>
OPL_INLINE auto VisitStep(StepKind kind, const Visitor& visit) {
  constexpr auto kKind = static_cast<StepKind>(kFrom);
  if constexpr (kKind == StepKind::kMaskScaled) {
    return visit(StepTag<kKind>());
  } else {
    return kind == kKind ? visit(StepTag<kKind>()) : VisitStep<kFrom + 1>(kind, visit);
  }
}

OPL_KERNELS_END

#endif
