// The lanes type for nvcc, for planning and for the host reference: plain numbers, with bool for
// masks. This file is also the definition of each primitive.
#pragma once

#include <cmath>
#include <cstdint>

#include "core/integer.h"
#include "primitives/float16.h"
#include "primitives/lane_types.h"

#ifndef OPL_KERNELS_BEGIN
#define OPL_KERNELS_BEGIN namespace opl::scalar {
#define OPL_KERNELS_END }
#define OPL_KERNEL OPL_INLINE
#endif

namespace opl::scalar {

template <class T>
using Same = std::type_identity_t<T>;

template <class To, class From>
OPL_INLINE To BitCast(From x) {
  return CopyBits<To>(x);
}

// Integers wrap and floats round to nearest even. A float that becomes an integer, which must be of
// its own width and hold it, is truncated.
template <class To, class From>
OPL_INLINE To Convert(From x) {
  return static_cast<To>(x);
}

// The lanes count up from `first`.
template <class V>
OPL_INLINE V Iota(Same<V> first) {
  return first;
}

// Lanes may fill several registers, and a kernel may work on one at a time.
template <class V>
inline constexpr int kRegisters = 1;
template <class T>
OPL_INLINE T RegisterOf(T x, int /*index*/) {
  return x;
}
template <class T>
OPL_INLINE void SetRegister(T& x, int /*index*/, T value) {
  x = value;
}

template <class T>
OPL_INLINE T FirstLane(T x) {
  return x;
}

template <class T>
OPL_INLINE T Select(bool mask, T yes, Same<T> no) {
  return mask ? yes : no;
}
OPL_INLINE bool Any(bool mask) { return mask; }

// For a NaN, or zeros of both signs, the result differs between machines.
template <class T>
OPL_INLINE T Min(T a, Same<T> b) {
  return a < b ? a : b;
}
template <class T>
OPL_INLINE T Max(T a, Same<T> b) {
  return a > b ? a : b;
}

OPL_INLINE float Fma(float a, float b, float c) { return fmaf(a, b, c); }
OPL_INLINE double Fma(double a, double b, double c) { return fma(a, b, c); }
OPL_INLINE float Sqrt(float x) { return sqrtf(x); }
OPL_INLINE double Sqrt(double x) { return sqrt(x); }
OPL_INLINE float Abs(float x) { return fabsf(x); }
OPL_INLINE double Abs(double x) { return fabs(x); }
OPL_INLINE bool IsNan(float x) { return (CopyBits<uint32_t>(x) << 1) > 0xFF000000U; }
OPL_INLINE bool IsNan(double x) { return (CopyBits<uint64_t>(x) << 1) > 0xFFE0000000000000U; }

// The nearest value of a 16-bit float type T, still as a float.
template <class T>
OPL_INLINE float RoundTo(float x) {
  if constexpr (std::is_same_v<T, Float16>) {
    return ToFloat(ToFloat16(x));
  } else {
    return ToFloat(ToBFloat16(x));
  }
}

template <class T>
OPL_INLINE T Xor3(T a, Same<T> b, Same<T> c) {
  return a ^ b ^ c;
}

template <int kBits>
OPL_INLINE uint32_t RotateLeft(uint32_t x) {
  return x << kBits | x >> (32 - kBits);
}

// The full product of the low halves.
OPL_INLINE uint64_t MulLowHalves(uint64_t a, uint64_t b) {
#ifdef __CUDA_ARCH__  // Left to itself, nvcc spends a second instruction on the empty high halves.
  uint64_t product;
  asm("mul.wide.u32 %0, %1, %2;"
      : "=l"(product)
      : "r"(static_cast<uint32_t>(a)), "r"(static_cast<uint32_t>(b)));
  return product;
#else
  return uint64_t{static_cast<uint32_t>(a)} * static_cast<uint32_t>(b);
#endif
}

// The high half of the full product.
OPL_INLINE uint64_t MulHigh(uint64_t a, uint64_t b) {
#ifdef __CUDA_ARCH__
  return __umul64hi(a, b);
#else
  return static_cast<uint64_t>(Uint128{a} * b >> 64);
#endif
}

OPL_INLINE uint64_t SwapHalves(uint64_t x) { return x << 32 | x >> 32; }

// SIMD lanes trade places in a way that undoes itself.
OPL_INLINE uint32_t Crossed(uint32_t x) { return x; }

// The low and high halves of the full product, both crossed, which spares SIMD lanes a shuffle.
OPL_INLINE Group<uint32_t, 2> CrossedProduct(uint32_t a, uint32_t b) {
  const uint64_t product = MulLowHalves(a, b);
  return {static_cast<uint32_t>(product), static_cast<uint32_t>(product >> 32)};
}

// V is Wide<T>. Any bool but 0 loads as 1.
template <class V, class T>
OPL_INLINE V Load(const T* from) {
  if constexpr (std::is_same_v<T, Bool8>) {
    return from->bits != 0 ? 1 : 0;
  } else if constexpr (std::is_class_v<T>) {
    return ToFloat(*from);
  } else {
    return *from;
  }
}

// Integers wrap and floats round to nearest even. A bool must be 0 or 1.
template <class T>
OPL_INLINE void Store(Wide<T> x, T* to) {
  if constexpr (std::is_same_v<T, Bool8>) {
    to->bits = static_cast<uint8_t>(x);
  } else if constexpr (std::is_same_v<T, Float16>) {
    *to = ToFloat16(x);
  } else if constexpr (std::is_same_v<T, BFloat16>) {
    *to = ToBFloat16(x);
  } else {
    *to = static_cast<T>(x);
  }
}

// Between one vector per item and memory order, where each lane's items are neighbours.
// SIMD lanes may come in any order, the same for both, unless they are asked for in order.
template <class V, int kCount>
OPL_INLINE Group<V, kCount> Interleave(const Group<V, kCount>& items) {
  return items;
}
template <class V, int kCount>
OPL_INLINE Group<V, kCount> Deinterleave(const Group<V, kCount>& memory) {
  return memory;
}

}  // namespace opl::scalar
