// Where a launch keeps its data, on a chip that has an L3.
#pragma once

#include <algorithm>
#include <cstdint>

#include "core/integer.h"
#include "devices/chip.h"

namespace opl::devices {

struct MemoryUse {
  int64_t tensor_bytes;  // Always in main memory.
  int64_t l3_scratch_bytes;
  int64_t main_scratch_bytes;
  bool fits;
};

// Scratch fills L3, in whole 64-byte lines, before it takes main memory.
constexpr MemoryUse PlaceMemory(const Figures& figures, int64_t tensor_bytes,
                                int64_t scratch_bytes) {
  const int64_t in_l3 = std::min(scratch_bytes, RoundDown(figures.l3.value, 64));
  return {.tensor_bytes = tensor_bytes,
          .l3_scratch_bytes = in_l3,
          .main_scratch_bytes = scratch_bytes - in_l3,
          .fits = scratch_bytes - in_l3 <= figures.memory.value - tensor_bytes};
}

}  // namespace opl::devices
