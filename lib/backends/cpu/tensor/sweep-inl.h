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

// Calls body(tile, first) for whole tiles of several registers, then for boundary tiles of one. If
// it does no harm to visit an element twice, the last tile may step back to be whole.
template <class T, int kWidth = kInFlight, class Body>
OPL_KERNEL void Sweep(int64_t count, const Body& body, bool may_step_back = false) {
  constexpr int kStep = kRegisterLanes<T>;
  int64_t first = 0;
  if constexpr (kWidth > 1) {
    for (; first + kWidth * kStep <= count; first += kWidth * kStep) {
      body(Tile<Simd<T, kWidth * kStep>>(), first);
    }
  }
  constexpr bool kHasMaskWidth = HWY_ARCH_X86 && HWY_TARGET <= HWY_AVX3;
  const int64_t last = !kHasMaskWidth && may_step_back && count >= kStep ? count - kStep : count;
  for (; first < count; first += kStep) {
    const int64_t start = std::min(first, last);
    body(Tile<Simd<T, kStep>, true>{count - start}, start);
  }
}

// Sums go through lanes of this width on every target, which makes their bits agree.
template <class T>
using SumLanes = Simd<T, 64 / sizeof(T)>;

// A lane adds at most this many terms before its sum moves to a double.
inline constexpr int64_t kTermsPerLane = 64;

OPL_KERNELS_END

#endif
