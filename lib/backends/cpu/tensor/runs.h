// Choosing the axis along which a kernel's vectors lie.
#pragma once

#include <cstdint>
#include <utility>

#include "core/strided_loop.h"

namespace opl::cpu {

inline constexpr int64_t kFew = 8;  // So many elements are not worth a vector.

// Swaps the last two axes if that gives longer runs.
template <int kTensors>
void LengthenRuns(StridedLoop<kTensors>& loop) {
  const int last = loop.rank - 1;
  if (last == 0 || loop.shape[last - 1] <= loop.shape[last]) return;
  std::swap(loop.shape[last], loop.shape[last - 1]);
  std::swap(loop.strides[last], loop.strides[last - 1]);
}

}  // namespace opl::cpu
