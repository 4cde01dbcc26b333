// Conversion between any two element types, with one result on every device.
#if defined(OPL_PRIMITIVES_CAST_INL_H) == defined(HWY_TARGET_TOGGLE)
#ifdef OPL_PRIMITIVES_CAST_INL_H
#undef OPL_PRIMITIVES_CAST_INL_H
#else
#define OPL_PRIMITIVES_CAST_INL_H
#endif

#include <limits>

#include "primitives/lane_types.h"

OPL_KERNELS_BEGIN

// Drops the low bits, and sets the next one if any of them was set. Rounding that result again, at
// least two bits higher, equals rounding the original once.
template <int kBits, class U>
OPL_KERNEL U RoundToOdd(const U& x) {
  constexpr Lane<U> kLow = (Lane<U>{1} << kBits) - 1;
  return (x | ((x & kLow) + kLow)) & ~kLow;
}

// A float that rounds to either 16-bit type as `x` itself would.
template <class V>
OPL_KERNEL Like<float, V> FloatForHalf(const V& x) {
  using T = Lane<V>;
  if constexpr (std::is_same_v<T, float>) {
    return x;
  } else if constexpr (std::is_same_v<T, double>) {
    return Convert<float>(
        Select(IsNan(x), x, BitCast<double>(RoundToOdd<40>(BitCast<uint64_t>(x)))));
  } else if constexpr (sizeof(T) == 4) {
    return FloatForHalf(Convert<double>(x));
  } else {
    const auto near = Convert<double>(x);
    const auto odd = Convert<double>(BitCast<T>(RoundToOdd<11>(BitCast<uint64_t>(x))));
    return FloatForHalf(Select(Abs(near) < 0x1p53, near, odd));
  }
}

template <class To>
inline constexpr To kLargest = std::numeric_limits<To>::max();
template <class To>
inline constexpr To kLowest = std::numeric_limits<To>::lowest();

template <class To, class F>
OPL_KERNEL Like<Wide<To>, F> SaturateToInteger(const F& x) {
  using T = Lane<F>;
  if constexpr (sizeof(To) > sizeof(T)) {
    return SaturateToInteger<To>(Convert<double>(x));
  } else {
    using Integer = std::conditional_t<sizeof(To) == sizeof(T), To, SignedOf<T>>;
    constexpr T kPastLargest = 2 * static_cast<T>((kLargest<To> >> 1) + 1);
    const auto too_large = x >= kPastLargest;
    const F safe = Max(Select(too_large || IsNan(x), F(0), x), static_cast<T>(kLowest<To>));
    return Convert<Wide<To>>(
        Select(too_large, Like<Integer, F>(kLargest<To>), Convert<Integer>(safe)));
  }
}

// The lanes that Store turns into `x` as a To. Floats round once, to nearest even. Floats become
// integers by truncation, with NaN as 0 and the rest saturated. Integers wrap. Bool is x != 0.
template <class To, class V>
OPL_KERNEL Like<Wide<To>, V> CastFor(const V& x) {
  if constexpr (std::is_same_v<To, Bool8>) {
    return Convert<uint32_t>(Select(x == V(0), Like<UnsignedOf<Lane<V>>, V>(0), 1U));
  } else if constexpr (std::is_class_v<To>) {
    return FloatForHalf(x);
  } else if constexpr (std::is_integral_v<To> && std::is_floating_point_v<Lane<V>>) {
    return SaturateToInteger<To>(x);
  } else {
    return Convert<Wide<To>>(x);
  }
}

// Rounds to the precision of a float dtype that is no wider than the lanes.
template <class F>
OPL_KERNEL F RoundAs(DType dtype, const F& x) {
  if constexpr (std::is_same_v<Lane<F>, float>) {
    if (dtype == DType::kF16) return RoundTo<Float16>(x);
    if (dtype == DType::kBF16) return RoundTo<BFloat16>(x);
  }
  return x;
}

OPL_KERNELS_END

#endif
