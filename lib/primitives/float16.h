// Scalar conversions of the 16-bit floats. They round to nearest even and keep subnormals.
#pragma once

#include <cstdint>
#include <cstring>

#include "core/dtype.h"
#include "core/portable.h"

namespace opl {

// std::bit_cast, for the GPU as well.
template <class To, class From>
OPL_INLINE To CopyBits(From from) {
  static_assert(sizeof(To) == sizeof(From));
  To to;
  memcpy(&to, &from, sizeof to);
  return to;
}

OPL_INLINE float ToFloat(BFloat16 x) { return CopyBits<float>(uint32_t{x.bits} << 16); }

OPL_INLINE float ToFloat(Float16 x) {
#ifdef __CUDA_ARCH__
  float result;
  asm("cvt.f32.f16 %0, %1;" : "=f"(result) : "h"(x.bits));
  return result;
#else
  const uint32_t sign = (x.bits & 0x8000U) << 16;
  const uint32_t rest = (x.bits & 0x7FFFU) << 13;
  if (rest >= 0x7C00U << 13) return CopyBits<float>(sign | 0x7F800000U | rest);
  return CopyBits<float>(sign | rest) * 0x1p112F;
#endif
}

OPL_INLINE BFloat16 ToBFloat16(float x) {
#ifdef __CUDA_ARCH__
  BFloat16 result;
  asm("cvt.rn.bf16.f32 %0, %1;" : "=h"(result.bits) : "f"(x));
  return result;
#else
  const auto bits = CopyBits<uint32_t>(x);
  const bool nan = (bits & 0x7FFFFFFFU) > 0x7F800000U;
  return {
      static_cast<uint16_t>((nan ? bits | 0x400000U : bits + 0x7FFFU + (bits >> 16 & 1)) >> 16)};
#endif
}

OPL_INLINE Float16 ToFloat16(float x) {
#ifdef __CUDA_ARCH__
  Float16 result;
  asm("cvt.rn.f16.f32 %0, %1;" : "=h"(result.bits) : "f"(x));
  return result;
#else
  const uint32_t sign = CopyBits<uint32_t>(x) >> 16 & 0x8000U;
  const uint32_t rest = CopyBits<uint32_t>(x) & 0x7FFFFFFFU;
  uint32_t bits = 0;
  if (rest > 0x7F800000U) {
    bits = 0x7E00U | (rest >> 13 & 0x3FFU);
  } else if (rest >= 0x47800000U) {
    bits = 0x7C00U;
  } else if (rest < 0x38800000U) {  // Adding a half rounds a subnormal at the right bit.
    bits = CopyBits<uint32_t>(CopyBits<float>(rest) + 0.5F) - 0x3F000000U;
  } else {
    bits = (rest - 0x38000000U + 0xFFFU + (rest >> 13 & 1)) >> 13;
  }
  return {static_cast<uint16_t>(sign | bits)};
#endif
}

}  // namespace opl
