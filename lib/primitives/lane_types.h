// What both lanes types share.
//
// A kernel is a template on a lanes type V: either a plain number (scalar_lanes.h) or a
// Simd<T, N> (highway_lanes-inl.h). The two offer the same functions, with the same bits.
// A back end includes one of them, then the kernel's -inl.h. docs/primitives.md has the list.
#pragma once

#include <cstdint>
#include <type_traits>

#include "core/dtype.h"
#include "core/portable.h"

namespace opl {

// The lane that holds a stored T: nothing is computed in fewer than 32 bits.
template <class T>
using Wide = std::conditional_t<
    std::is_same_v<T, Float16> || std::is_same_v<T, BFloat16>, float,
    std::conditional_t<(sizeof(T) >= 4), T,
                       std::conditional_t<std::is_signed_v<T>, int32_t, uint32_t>>>;

template <class T>
using UnsignedOf = std::conditional_t<sizeof(T) == 8, uint64_t, uint32_t>;
template <class T>
using SignedOf = std::make_signed_t<UnsignedOf<T>>;
template <class T>
using FloatOf = std::conditional_t<sizeof(T) == 8, double, float>;

template <class V>
struct LaneTraits {
  using Lane = V;
  template <class T>
  using Like = T;
  static constexpr int kLanes = 1;
};

template <class V>
  requires std::is_class_v<V>
struct LaneTraits<V> {
  using Lane = V::Lane;
  template <class T>
  using Like = V::template Like<T>;
  static constexpr int kLanes = V::kLanes;
};

template <class V>
using Lane = LaneTraits<V>::Lane;

// As many lanes as V has, of type T.
template <class T, class V>
using Like = LaneTraits<V>::template Like<T>;

template <class V>
inline constexpr int kLanes = LaneTraits<V>::kLanes;

// A few values that travel together, such as the words of an engine's block.
template <class V, int kCount>
struct Group {
  V item[kCount];
  OPL_INLINE V& operator[](int i) { return item[i]; }
  OPL_INLINE const V& operator[](int i) const { return item[i]; }
};

}  // namespace opl
