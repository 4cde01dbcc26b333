#pragma once

#include <cstdint>

namespace opl {

// What a fused op can apply to its result, given two numbers a and b.
enum class Activation : uint8_t {
  kNone,
  kRelu,         // x > 0 ? x : a * x. Also leaky_relu.
  kClip,         // min(max(x, a), b). Also relu6.
  kHardSigmoid,  // min(max(a * x + b, 0), 1).
  kHardSwish,    // x * hard_sigmoid(x).
  kSwish,        // x * sigmoid(a * x).
  kGelu,         // Also gelu_erf.
  kGeluTanh,
  kMish,
  kSigmoid,
  kTanh,
  kAbs,
  kSqrt,
};

}  // namespace opl
