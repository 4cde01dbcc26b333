// Covers a run of elements with tiles.
#if defined(OPL_BACKENDS_CPU_TENSOR_SWEEP_INL_H) == defined(HWY_TARGET_TOGGLE)
#ifdef OPL_BACKENDS_CPU_TENSOR_SWEEP_INL_H
#undef OPL_BACKENDS_CPU_TENSOR_SWEEP_INL_H
#else
#define OPL_BACKENDS_CPU_TENSOR_SWEEP_INL_H
#endif

#include "primitives/highway_tiles-inl.h"
// Kernels follow their lanes type.
#include "primitives/tiles-inl.h"

OPL_KERNELS_BEGIN

// Calls body(tile, first) for whole tiles of several registers, then for boundary tiles of one.
template <class T, int kRegisters = kInFlight, class Body>
OPL_KERNEL void Sweep(int64_t count, const Body& body) {
  constexpr int kStep = kRegisterLanes<T>;
  int64_t first = 0;
  if constexpr (kRegisters > 1) {
    for (; first + kRegisters * kStep <= count; first += kRegisters * kStep) {
      body(Tile<Simd<T, kRegisters * kStep>>(), first);
    }
  }
  for (; first < count; first += kStep) body(Tile<Simd<T, kStep>, true>{count - first}, first);
}

// Sums go through lanes of this width on every target, which makes their bits agree.
template <class T>
using SumLanes = Simd<T, 64 / sizeof(T)>;

// A lane adds at most this many terms before its sum moves to a double.
inline constexpr int64_t kTermsPerLane = 64;

OPL_KERNELS_END

#endif
