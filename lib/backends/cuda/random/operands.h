#pragma once

#include "backends/cuda/packets.h"
#include "backends/cuda/random/jobs.h"

namespace opl::cuda {

// An element of a float tensor, which float64 holds exactly.
OPL_INLINE double ReadFloat(const Strided& tensor, int64_t element) {
  const int64_t at = tensor.At(element);
  switch (tensor.dtype) {
    case DType::kF16: return ToFloat(reinterpret_cast<const Float16*>(tensor.data)[at]);
    case DType::kBF16: return ToFloat(reinterpret_cast<const BFloat16*>(tensor.data)[at]);
    case DType::kF32: return reinterpret_cast<const float*>(tensor.data)[at];
    default: return reinterpret_cast<const double*>(tensor.data)[at];
  }
}

OPL_INLINE bool Allows(const CheckedInput& input, double x) {
  return !input.fault.watched() || (x >= input.least && x <= input.greatest);
}

}  // namespace opl::cuda
