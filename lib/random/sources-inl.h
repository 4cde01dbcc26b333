// The one list of sources with counters, for any back end to instantiate. Each adds ARS, which
// needs instructions of its own, and the replay of a mask, which needs a load.
#if defined(OPL_RANDOM_SOURCES_INL_H) == defined(HWY_TARGET_TOGGLE)
#ifdef OPL_RANDOM_SOURCES_INL_H
#undef OPL_RANDOM_SOURCES_INL_H
#else
#define OPL_RANDOM_SOURCES_INL_H
#endif

#include "random/compat/sources-inl.h"
#include "random/engine_sources-inl.h"
#include "random/program.h"

OPL_KERNELS_BEGIN

// Calls visit(S()) with the source.
template <class Visitor>
OPL_INLINE auto VisitSource(Source source, const Visitor& visit) {
  // NOLINTBEGIN(bugprone-branch-clone): the branches differ in their types.
  switch (source) {
    case Source::kThreefry: return visit(ThreefrySource());
    case Source::kPhiloxAcross: return visit(PhiloxAcrossSource());
    case Source::kDropoutBy1: return visit(DropoutSource<1>());
    case Source::kDropoutBy2: return visit(DropoutSource<2>());
    case Source::kDropoutBy4: return visit(DropoutSource<4>());
    case Source::kDropoutBy8: return visit(DropoutSource<8>());
    case Source::kJaxBits: return visit(JaxBitsSource());
    case Source::kJaxBitPairs: return visit(JaxBitPairsSource());
    case Source::kTensorFlowTruncated32: return visit(TensorFlowTruncatedSource<float>());
    case Source::kTensorFlowTruncated64: return visit(TensorFlowTruncatedSource<double>());
    case Source::kMinstd: return visit(MinstdSource());
    default: return visit(PhiloxSource());
  }
  // NOLINTEND(bugprone-branch-clone)
}

OPL_KERNELS_END

#endif
