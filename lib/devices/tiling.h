// How the elements of one output are shared among cores, and cut into tiles that fit a core's
// buffer. Everything here is pure, and costs no more than a step per core.
#pragma once

#include <cstdint>

#include "core/function_ref.h"
#include "core/memory.h"

namespace opl::devices {

// Far above any chip. With kMaxElements, they keep every product of a tiling within 64 bits.
inline constexpr int64_t kMaxCores = 1 << 16;
inline constexpr int64_t kMaxBufferBytes = int64_t{1} << 30;

// What a tiling knows of a chip.
struct Platform {
  int64_t cores;
  int64_t buffer_bytes;  // Of each core.
};

// Core b makes `per_core` elements from b * per_core, and the last one makes `tail_core`.
struct LinearRule {
  int64_t core_multiple;  // Every core starts on a multiple of so many elements.
  int64_t tile_multiple;
  int64_t bytes_per_element;  // Over all the buffers of a tile.
  int64_t reserved_bytes = 0;
  bool rounds_tile_up = false;  // As CANN does, even past the end of the buffer.
};

struct Tiling {
  Platform platform{};
  int64_t count = 0;
  int64_t used_cores = 0;
  int64_t per_core = 0;
  int64_t tail_core = 0;
  int64_t tile = 0;            // The most elements that a core holds at once. It always fits.
  int64_t published_tile = 0;  // What the rule gives, which may not.
  int64_t bytes_per_element = 0;
  int64_t budget_bytes = 0;  // The buffer, less what the rule reserves.
  // Not 0 for a SIMT launch, whose cores interleave and hold their tiles in registers.
  int simt_element_size = 0;

  bool simt() const { return simt_element_size != 0; }
  bool overruns() const { return published_tile > tile; }
};

// Refuses figures out of range, and a buffer that is not larger than `reserved_bytes`.
void CheckPlatform(int64_t count, Platform platform, int64_t reserved_bytes);

// Refuses an empty tensor, and a buffer that holds no tile.
Tiling TileLinear(int64_t count, Platform platform, const LinearRule& rule);

// The assumed rule of every op that has no published one: each tensor is double-buffered.
// `operand_bytes` is the size of one element of each of them, added up.
LinearRule GenericRule(int64_t operand_bytes);

using TileVisitor = FunctionRef<void(int64_t first, int64_t count)>;

void ForEachLinearTile(const Tiling& tiling, int64_t core, TileVisitor visit);

struct CoreLoad {
  int64_t elements = 0;
  int64_t tiles = 0;
  bool operator==(const CoreLoad&) const = default;
};

// One entry per used core.
Vector<CoreLoad> LinearLoads(const Tiling& tiling);

}  // namespace opl::devices
