// What tiles-inl.h and block-inl.h need beyond the lanes, for SIMD. See scalar_tiles.h.
#if defined(OPL_PRIMITIVES_HIGHWAY_TILES_INL_H) == defined(HWY_TARGET_TOGGLE)
#ifdef OPL_PRIMITIVES_HIGHWAY_TILES_INL_H
#undef OPL_PRIMITIVES_HIGHWAY_TILES_INL_H
#else
#define OPL_PRIMITIVES_HIGHWAY_TILES_INL_H
#endif

#include <algorithm>

#include "primitives/highway_memory-inl.h"

// Follows the parameters of a lambda that handles lanes.
#undef OPL_LAMBDA
#define OPL_LAMBDA HWY_ATTR __attribute__((always_inline))

OPL_KERNELS_BEGIN

// Without mask registers a partial access is a tree of branches, too large to repeat.
#if HWY_ARCH_X86 && HWY_TARGET <= HWY_AVX3
#define OPL_PARTIAL OPL_KERNEL
#else
#define OPL_PARTIAL HWY_ATTR __attribute__((noinline))
#endif

template <class D>
OPL_PARTIAL hn::Vec<D> LoadPartial(const hn::TFromD<D>* from, size_t count) {
  return hn::LoadN(D(), from, count);
}

template <class D>
OPL_PARTIAL void StorePartial(hn::Vec<D> x, hn::TFromD<D>* to, size_t count) {
  hn::StoreN(x, D(), to, count);
}

#undef OPL_PARTIAL

template <class T, class U, int N>
OPL_KERNEL void StoreSome(const Simd<U, N>& x, T* to, int64_t count) {
  if constexpr (std::is_same_v<T, U>) {
    using D = Simd<U, N>::D;
    constexpr int64_t kStep = Simd<U, N>::kPartLanes;
    OPL_UNROLL
    for (int i = 0; i < Simd<U, N>::kParts; ++i) {
      if (count >= (i + 1) * kStep) {
        hn::StoreU(x.part[i], D(), to + i * kStep);
      } else if (count > i * kStep) {
        StorePartial<D>(x.part[i], to + i * kStep, count - i * kStep);
      }
    }
  } else {
    StoreFirst(x, to, std::clamp<int64_t>(count, 0, N));
  }
}

template <class V, class T>
OPL_KERNEL V LoadSome(const T* from, int64_t count) {
  if constexpr (std::is_same_v<T, Lane<V>>) {
    using D = V::D;
    constexpr int64_t kStep = V::kPartLanes;
    OPL_BY_PART(V, count <= i * kStep ? hn::Zero(D())
                   : count >= (i + 1) * kStep
                       ? hn::LoadU(D(), from + i * kStep)
                       : LoadPartial<D>(from + i * kStep, count - i * kStep));
  } else {
    using Bits = hwy::UnsignedFromSize<sizeof(T)>;
    T padded[kLanes<V>];
    StoreSome(LoadSome<Like<Bits, V>>(reinterpret_cast<const Bits*>(from), count),
              reinterpret_cast<Bits*>(padded), kLanes<V>);
    return Load<V>(padded);
  }
}

// Lane j receives lane j ^ kDistance, which is a power of two.
template <int kDistance, class T, int N>
OPL_KERNEL Simd<T, N> ExchangeLanes(const Simd<T, N>& x) {
  using V = Simd<T, N>;
  const typename V::D d;
  if constexpr (kDistance >= V::kPartLanes) {
    OPL_BY_PART(V, x.part[i ^ (kDistance / V::kPartLanes)]);
  } else if constexpr (kDistance == 1) {
    OPL_BY_PART(V, hn::Reverse2(d, x.part[i]));
  } else if constexpr (kDistance * sizeof(T) == 8) {
    OPL_BY_PART(V, hn::Shuffle1032(x.part[i]));
  } else if constexpr (kDistance * sizeof(T) == 16) {
    OPL_BY_PART(V, hn::SwapAdjacentBlocks(x.part[i]));
  } else {
    OPL_BY_PART(V, hn::ConcatLowerUpper(d, x.part[i], x.part[i]));
  }
}

// Copies past the caches. The writer must call hwy::FlushStream before anyone else reads.
inline void StreamBytes(const uint8_t* from, uint8_t* to, int64_t size) {
  constexpr int64_t kLine = 64;
  const hn::CappedTag<uint8_t, kLine> d;
  int64_t i = std::min<int64_t>(size, -reinterpret_cast<uintptr_t>(to) % kLine);
  if (i > 0) std::memcpy(to, from, i);
  for (const int64_t end = size - (size - i) % kLine; i < end; i += hn::MaxLanes(d)) {
    hn::Stream(hn::LoadU(d, from + i), d, to + i);
  }
  if (i < size) std::memcpy(to + i, from + i, size - i);
}

OPL_KERNELS_END

#endif
