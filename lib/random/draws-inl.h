// The one list of draws, for any back end to instantiate.
#if defined(OPL_RANDOM_DRAWS_INL_H) == defined(HWY_TARGET_TOGGLE)
#ifdef OPL_RANDOM_DRAWS_INL_H
#undef OPL_RANDOM_DRAWS_INL_H
#else
#define OPL_RANDOM_DRAWS_INL_H
#endif

#include "random/compat/draws-inl.h"
#include "random/native_draws-inl.h"

OPL_KERNELS_BEGIN

// T is the value type of the draws that have both precisions.
template <class T, class Visitor>
OPL_INLINE auto VisitDrawAs(Draw draw, const Visitor& visit) {
  // NOLINTBEGIN(bugprone-branch-clone): the branches differ in their types.
  switch (draw) {
    case Draw::kBits: return visit(BitsDraw<UnsignedOf<T>>());
    case Draw::kGiven: return visit(GivenDraw<T>());
    case Draw::kScaledWord: return visit(ScaledWordDraw<T>());
    case Draw::kNormal: return visit(NormalDraw<T>());
    case Draw::kUniform: return visit(UniformDraw<T>());
    case Draw::kExponential: return visit(ExponentialDraw<T>());
    case Draw::kGumbel: return visit(GumbelDraw<T>());
    case Draw::kFlatProposal: return visit(ProposalDraw<T, false>());
    case Draw::kTailProposal: return visit(ProposalDraw<T, true>());
    case Draw::kCoin: return visit(CoinDraw<T>());
    case Draw::kNarrowInteger: return visit(IntegerDraw<1>());
    case Draw::kWideInteger: return visit(IntegerDraw<2>());
    case Draw::kFraction: return visit(FractionDraw<T>());
    case Draw::kCanonical: return visit(CanonicalDraw<T>());
    case Draw::kCurandUnit24: return visit(CurandUnitDraw<T, uint32_t>());
    case Draw::kCurandUnit53: return visit(CurandUnitDraw<double, uint64_t>());
    case Draw::kTensorFlowNormal: return visit(TensorFlowNormalDraw<T>());
    case Draw::kCurandNormal: return visit(CurandNormalDraw<T>());
    case Draw::kAscendTorchNormal: return visit(UnitAngleNormalDraw<float, true>());
    case Draw::kStatelessNormal: return visit(UnitAngleNormalDraw<T, false>());
    case Draw::kMinstdNormal: return visit(MinstdNormalDraw());
    case Draw::kModulo32: return visit(ModuloDraw<uint32_t>());
    case Draw::kModulo64: return visit(ModuloDraw<uint64_t>());
    default: return visit(JaxIntegerDraw());
  }
  // NOLINTEND(bugprone-branch-clone)
}

// Calls visit(D()) with the program's draw.
template <class Visitor>
inline auto VisitDraw(const Program& program, const Visitor& visit) {
  return SizeOf(program.value_type) == 8 ? VisitDrawAs<double>(program.draw, visit)
                                         : VisitDrawAs<float>(program.draw, visit);
}

OPL_KERNELS_END

#endif
