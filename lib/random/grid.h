// The layout of recipes that imitate a CUDA launch. With T threads and L values to a block,
// element i is value (i / T) % L of the block that thread i % T makes in round i / (T * L).
#pragma once

#include <cstdint>

namespace opl {

// A stretch of the flattened tensor that one launch fills.
struct GridPiece {
  int64_t first = 0;
  int64_t count = 0;
  int64_t threads = 0;
  uint64_t offset = 0;  // In words, beyond the call's own offset.
};

struct Grid {
  static constexpr int64_t kBlockThreads = 256;
  static constexpr int64_t kAscendThreads = 624 * kBlockThreads;

  int64_t max_threads = 0;  // The card's limit. 0 means that the layout is linear.
  int values_per_block = 4;
  // If not 0, tensors with elements of this size are halved until 32 bits can index their bytes.
  int split_element_size = 0;

  int64_t Threads(int64_t count) const;

  // The words that one launch adds to the offset, and that a whole call does.
  uint64_t LaunchAdvance(int64_t count) const;
  uint64_t Advance(int64_t count) const;

  // The piece that holds `index` in a tensor of `count` elements. The next starts where it ends.
  GridPiece PieceAt(int64_t count, int64_t index) const;
  int64_t PieceCount(int64_t count) const;
};

}  // namespace opl
