#include "random/grid.h"

#include <algorithm>
#include <limits>
#include <utility>

#include "core/integer.h"

namespace opl {
namespace {

bool FitsOneLaunch(const Grid& grid, int64_t count) {
  constexpr int64_t kLimit = std::numeric_limits<int32_t>::max();
  return grid.split_element_size == 0 || count <= (kLimit - 1) / grid.split_element_size + 1;
}

// Sums `measure` over the pieces without listing them: each level of halving has only two sizes.
template <class Measure>
uint64_t SumOverPieces(const Grid& grid, int64_t count, const Measure& measure) {
  uint64_t total = 0;
  uint64_t smaller = 1;  // How many parts have `count` elements, and how many one more.
  uint64_t larger = 0;
  for (; smaller + larger > 0; count /= 2) {
    if (FitsOneLaunch(grid, count)) total += std::exchange(smaller, 0) * measure(count);
    if (FitsOneLaunch(grid, count + 1)) total += std::exchange(larger, 0) * measure(count + 1);
    if (count % 2 == 0) {
      smaller = 2 * smaller + larger;
    } else {
      larger = 2 * larger + smaller;
    }
  }
  return total;
}

uint64_t AdvanceOfPieces(const Grid& grid, int64_t count) {
  return SumOverPieces(grid, count, [&](int64_t piece) { return grid.LaunchAdvance(piece); });
}

}  // namespace

int64_t Grid::Threads(int64_t count) const {
  return std::clamp(RoundUp(count, kBlockThreads), kBlockThreads, max_threads);
}

uint64_t Grid::LaunchAdvance(int64_t count) const {
  return 4 * CeilDiv(count, Threads(count) * values_per_block);
}

// A split tensor first takes the advance of the whole, and leaves it unused.
uint64_t Grid::Advance(int64_t count) const {
  return LaunchAdvance(count) + (FitsOneLaunch(*this, count) ? 0 : AdvanceOfPieces(*this, count));
}

GridPiece Grid::PieceAt(int64_t count, int64_t index) const {
  GridPiece piece{.count = count};
  if (!FitsOneLaunch(*this, count)) piece.offset = LaunchAdvance(count);
  while (!FitsOneLaunch(*this, piece.count)) {
    const int64_t lower = piece.count / 2;
    if (index < piece.first + lower) {
      piece.count = lower;
    } else {
      piece.offset += AdvanceOfPieces(*this, lower);
      piece.first += lower;
      piece.count -= lower;
    }
  }
  piece.threads = Threads(piece.count);
  return piece;
}

int64_t Grid::PieceCount(int64_t count) const {
  return static_cast<int64_t>(SumOverPieces(*this, count, [](int64_t /*piece*/) { return 1; }));
}

}  // namespace opl
