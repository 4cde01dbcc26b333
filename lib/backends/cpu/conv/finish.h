// What follows the sums of a plain convolution: scales, bias, residual and activation.
#pragma once

#include <cstdint>

#include "ops/conv/work.h"
#include "primitives/targets.h"

namespace opl::cpu {

// How many elements past its end a dense buffer may be read or written, where that is said.
inline constexpr int64_t kVectorSlack = 64;

// Reals are float64 for float64 sums, and otherwise float32. Every buffer needs slack.
struct FinishFunctions {
  // reals[pixel][o] = sums[pixel][o] * factors[o] + bias[o]. Only int32 sums use factors, and
  // `bias` may be null.
  void (*add_bias)(const void* sums, const float* factors, const void* bias, int64_t pixels,
                   int64_t channels, void* reals);
  // Does the rest in place, up to the conversion to the output's type. `other` holds the pass's
  // residual or gate as reals, if it has one.
  void (*activate)(const ConvPass& pass, const void* other, int64_t count, void* reals);
};

FinishFunctions FindFinish(Isa isa, DType sums);

// Rounds from[i] * scale to nearest even, and saturates.
using QuantizeFunction = void (*)(const float* from, float scale, int8_t* to, int64_t count);

QuantizeFunction FindQuantize(Isa isa);

}  // namespace opl::cpu
