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

#if HWY_ARCH_X86 && HWY_TARGET <= HWY_AVX3
template <class D>
OPL_KERNEL hn::Vec<D> LoadPart(const hn::TFromD<D>* from, int64_t count) {
  return hn::LoadN(D(), from, std::max<int64_t>(count, 0));
}

template <class D>
OPL_KERNEL void StorePart(hn::Vec<D> x, hn::TFromD<D>* to, int64_t count) {
  hn::StoreN(x, D(), to, std::max<int64_t>(count, 0));
}
#else
// AVX2 masks whole words. Highway's LoadN shuns that, for AMD's manual lets a masked lane fault;
// no processor does, and compilers rely on it.
template <class D>
inline constexpr bool kHasMaskedMoves = HWY_TARGET == HWY_AVX2 && sizeof(hn::TFromD<D>) >= 4;

// Otherwise a partial access is a tree of branches, too large to repeat.
template <class D>
HWY_NOINLINE hn::Vec<D> LoadShort(const hn::TFromD<D>* from, size_t count) {
  return hn::LoadN(D(), from, count);
}

template <class D>
HWY_NOINLINE void StoreShort(hn::Vec<D> x, hn::TFromD<D>* to, size_t count) {
  hn::StoreN(x, D(), to, count);
}

template <class D>
OPL_KERNEL hn::Vec<D> LoadPart(const hn::TFromD<D>* from, int64_t count) {
  if (count >= static_cast<int64_t>(hn::MaxLanes(D()))) return hn::LoadU(D(), from);
  if (count <= 0) return hn::Zero(D());
  if constexpr (kHasMaskedMoves<D>) {
    return hn::MaskedLoad(hn::FirstN(D(), count), D(), from);
  } else {
    return LoadShort<D>(from, count);
  }
}

template <class D>
OPL_KERNEL void StorePart(hn::Vec<D> x, hn::TFromD<D>* to, int64_t count) {
  if (count >= static_cast<int64_t>(hn::MaxLanes(D()))) return hn::StoreU(x, D(), to);
  if (count <= 0) return;
  if constexpr (kHasMaskedMoves<D>) {
    hn::BlendedStore(x, hn::FirstN(D(), count), D(), to);
  } else {
    StoreShort<D>(x, to, count);
  }
}
#endif

// Load and Store, and also for lanes of 8 and 16 bits, which hold integers of their own type.
template <class V, class T>
OPL_KERNEL V LoadAll(const T* from) {
  if constexpr (std::is_same_v<T, Lane<V>>) {
    OPL_BY_PART(V, hn::LoadU(typename V::D(), from + i * V::kPartLanes));
  } else {
    return Load<V>(from);
  }
}

template <class V, class T>
OPL_KERNEL void StoreAll(const V& x, T* to) {
  if constexpr (std::is_same_v<T, Lane<V>>) {
    OPL_UNROLL
    for (int i = 0; i < V::kParts; ++i)
      hn::StoreU(x.part[i], typename V::D(), to + i * V::kPartLanes);
  } else {
    Store(x, to);
  }
}

template <class V, class T>
OPL_KERNEL V LoadSome(const T* from, int64_t count) {
  if constexpr (std::is_same_v<T, Lane<V>>) {
    OPL_BY_PART(V, LoadPart<typename V::D>(from + i * V::kPartLanes, count - i * V::kPartLanes));
  } else {
    using Bits = hwy::UnsignedFromSize<sizeof(T)>;
    Bits padded[kLanes<V>];
    StoreAll(LoadSome<Like<Bits, V>>(reinterpret_cast<const Bits*>(from), count), padded);
    return Load<V>(reinterpret_cast<const T*>(padded));
  }
}

template <class V, class T>
OPL_KERNEL void StoreSome(const V& x, T* to, int64_t count) {
  if constexpr (std::is_same_v<T, Lane<V>>) {
    OPL_UNROLL
    for (int i = 0; i < V::kParts; ++i) {
      StorePart<typename V::D>(x.part[i], to + i * V::kPartLanes, count - i * V::kPartLanes);
    }
  } else {
    using Bits = hwy::UnsignedFromSize<sizeof(T)>;
    Bits padded[kLanes<V>];
    Store(x, reinterpret_cast<T*>(padded));
    StoreSome(LoadAll<Like<Bits, V>>(padded), reinterpret_cast<Bits*>(to), count);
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

// Stores past the caches, to an aligned address. hwy::FlushStream must come before any other
// reader.
template <class V>
OPL_KERNEL void StreamAll(const V& x, Lane<V>* to) {
  OPL_UNROLL
  for (int i = 0; i < V::kParts; ++i)
    hn::Stream(x.part[i], typename V::D(), to + i * V::kPartLanes);
}

OPL_KERNELS_END

#endif
