// Walks several strided tensors of one shape together. nvcc compiles this header too.
#pragma once

#include <array>
#include <cstdint>

#include "core/portable.h"
#include "core/tensor.h"

namespace opl {

// Axes of size 1 are dropped, and neighbours that every tensor crosses evenly are merged, so that
// the last axis gives the longest possible runs. There is always at least one axis.
template <int kTensors>
struct StridedLoop {
  struct Offsets {
    int64_t of[kTensors];  // In elements.
  };

  int rank = 0;
  int64_t shape[kMaxRank] = {};
  Offsets strides[kMaxRank] = {};

  StridedLoop() = default;
  // A tensor whose strides are empty stays at offset 0.
  StridedLoop(const Dims& sizes, const std::array<Dims, kTensors>& tensor_strides) {
    for (int axis = 0; axis < sizes.rank(); ++axis) {
      if (sizes[axis] == 1) continue;
      Offsets stride{};
      bool merges = rank > 0;
      for (int t = 0; t < kTensors; ++t) {
        stride.of[t] = tensor_strides[t].rank() > 0 ? tensor_strides[t][axis] : 0;
        // Unsigned, because the strides of an empty tensor are not bounded.
        merges = merges && static_cast<uint64_t>(strides[rank - 1].of[t]) ==
                               static_cast<uint64_t>(stride.of[t]) * sizes[axis];
      }
      if (!merges) shape[rank++] = 1;
      shape[rank - 1] *= sizes[axis];
      strides[rank - 1] = stride;
    }
    if (rank == 0) shape[rank++] = 1;
  }

  OPL_HOST_DEVICE int64_t run_length() const { return shape[rank - 1]; }
  OPL_HOST_DEVICE int64_t run_stride(int tensor) const { return strides[rank - 1].of[tensor]; }

  // Where each tensor keeps the element with this row-major index.
  OPL_HOST_DEVICE Offsets At(int64_t index) const {
    Offsets offsets{};
    for (int axis = rank - 1; axis > 0; --axis) {
      Step(offsets, axis, index % shape[axis]);
      index /= shape[axis];
    }
    Step(offsets, 0, index);
    return offsets;
  }

  // Calls visit(index, length, offsets) for each stretch of the last axis in [first, first +
  // count).
  template <class Visit>
  void ForEachRun(int64_t first, int64_t count, const Visit& visit) const {
    if (count <= 0) return;
    Offsets offsets = At(first);
    if (rank == 1) return visit(first, count, offsets);
    int64_t position[kMaxRank] = {};
    int64_t rest = first;
    for (int axis = rank - 1; axis >= 0; rest /= shape[axis--]) position[axis] = rest % shape[axis];
    const int last = rank - 1;
    while (true) {
      const int64_t length = std::min(count, shape[last] - position[last]);
      visit(first, length, offsets);
      first += length;
      count -= length;
      if (count == 0) return;
      Step(offsets, last, -position[last]);
      position[last] = 0;
      int axis = last - 1;
      for (; ++position[axis] == shape[axis]; position[axis--] = 0) {
        Step(offsets, axis, 1 - shape[axis]);
      }
      Step(offsets, axis, 1);
    }
  }

 private:
  OPL_INLINE void Step(Offsets& offsets, int axis, int64_t steps) const {
    for (int t = 0; t < kTensors; ++t) offsets.of[t] += steps * strides[axis].of[t];
  }
};

}  // namespace opl
