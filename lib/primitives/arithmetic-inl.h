// Binary arithmetic with one defined result for every input, on float and integer lanes alike.
#if defined(OPL_PRIMITIVES_ARITHMETIC_INL_H) == defined(HWY_TARGET_TOGGLE)
#ifdef OPL_PRIMITIVES_ARITHMETIC_INL_H
#undef OPL_PRIMITIVES_ARITHMETIC_INL_H
#else
#define OPL_PRIMITIVES_ARITHMETIC_INL_H
#endif

#include "primitives/lane_types.h"

OPL_KERNELS_BEGIN

// Integers as unsigned ones, whose overflow wraps. Floats stay as they are.
template <class V>
OPL_KERNEL auto Wrapping(const V& x) {
  if constexpr (std::is_integral_v<Lane<V>>) {
    return BitCast<std::make_unsigned_t<Lane<V>>>(x);
  } else {
    return x;
  }
}

template <class V>
OPL_KERNEL V Plus(const V& a, const V& b) {
  return BitCast<Lane<V>>(Wrapping(a) + Wrapping(b));
}

template <class V>
OPL_KERNEL V Minus(const V& a, const V& b) {
  return BitCast<Lane<V>>(Wrapping(a) - Wrapping(b));
}

template <class V>
OPL_KERNEL V Times(const V& a, const V& b) {
  return BitCast<Lane<V>>(Wrapping(a) * Wrapping(b));
}

// Integers are truncated. Dividing one by 0 gives 0, and the lowest by -1 wraps.
template <class V>
OPL_KERNEL V Quotient(const V& a, const V& b) {
  if constexpr (std::is_floating_point_v<Lane<V>>) {
    return a / b;
  } else {
    const auto traps = b == V(0) || b == V(std::is_signed_v<Lane<V>> ? -1 : 0);  // NOLINT(misc-*)
    return Select(traps, Times(a, b), a / Select(traps, V(1), b));
  }
}

// x86's Min and Max are the plain comparison, NaN included. Other machines have their own rules.
#ifdef __x86_64__
inline constexpr bool kMinMaxCompare = true;
#else
inline constexpr bool kMinMaxCompare = false;
#endif

// `x` unless it is below `bound`, so a NaN stays.
template <class V>
OPL_KERNEL V AtLeast(const V& x, const V& bound) {
  if constexpr (kMinMaxCompare || std::is_integral_v<Lane<V>>) {
    return Max(bound, x);
  } else {
    return Select(bound > x, bound, x);
  }
}

template <class V>
OPL_KERNEL V AtMost(const V& x, const V& bound) {
  if constexpr (kMinMaxCompare || std::is_integral_v<Lane<V>>) {
    return Min(bound, x);
  } else {
    return Select(bound < x, bound, x);
  }
}

// NaN wins. Of two equals, such as 0 and -0, these give `a`.
template <class V>
OPL_KERNEL V Maximum(const V& a, const V& b) {
  if constexpr (std::is_integral_v<Lane<V>>) {
    return Max(a, b);
  } else {
    return Select(IsNan(b), b, AtLeast(a, b));
  }
}

template <class V>
OPL_KERNEL V Minimum(const V& a, const V& b) {
  if constexpr (std::is_integral_v<Lane<V>>) {
    return Min(a, b);
  } else {
    return Select(IsNan(b), b, AtMost(a, b));
  }
}

// The lowest signed integer stays as it is.
template <class V>
OPL_KERNEL V Magnitude(const V& x) {
  if constexpr (std::is_floating_point_v<Lane<V>>) {
    return Abs(x);
  } else if constexpr (std::is_signed_v<Lane<V>>) {
    return Max(x, Minus(V(0), x));
  } else {
    return x;
  }
}

OPL_KERNELS_END

#endif
