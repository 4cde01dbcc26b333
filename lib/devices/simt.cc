#include "devices/simt.h"

#include <algorithm>

#include "core/error.h"
#include "core/integer.h"

namespace opl::devices {
namespace {

constexpr int64_t kCacheBytes = 32768;  // Of the local buffer, kept as a data cache.

// Element i of a piece belongs to virtual thread i % threads. The threads are dealt to the cores in
// turn, kSimtThreads at a time. Calls visit(first thread, threads) for those of one core.
template <class Visit>
void ForEachHand(const Tiling& tiling, const GridPiece& piece, int64_t core, const Visit& visit) {
  const int64_t step = tiling.used_cores * kSimtThreads;
  for (int64_t thread = core * kSimtThreads; thread < piece.threads; thread += step) {
    visit(thread, std::min(kSimtThreads, piece.threads - thread));
  }
}

// Halving leaves only a few different sizes, however many pieces there are.
Vector<std::pair<GridPiece, int64_t>> CountPiecesBySize(const Tiling& tiling) {
  Vector<std::pair<GridPiece, int64_t>> sizes;
  ForEachPiece(tiling, [&](const GridPiece& piece) {
    for (auto& [seen, times] : sizes) {
      if (seen.count == piece.count) return void(++times);
    }
    sizes.emplace_back(piece, 1);
  });
  return sizes;
}

}  // namespace

Tiling TileSimt(int64_t count, int element_size, Platform platform, int64_t core_multiple) {
  CheckPlatform(count, platform, kCacheBytes);
  if (count > kMaxSimtElements) {
    Unsupported("the tensor has {} elements; a SIMT launch may have {}", count, kMaxSimtElements);
  }
  const int64_t share =
      RoundUp(CeilDiv(std::max<int64_t>(count, 1), platform.cores), core_multiple);
  return {.platform = platform,
          .count = count,
          .used_cores = std::max<int64_t>(CeilDiv(count, share), 1),
          .per_core = share,
          .tile = kSimtThreads,
          .published_tile = kSimtThreads,
          .budget_bytes = platform.buffer_bytes - kCacheBytes,
          .simt_element_size = element_size};
}

Grid GridOf(const Tiling& tiling) {
  return {.max_threads = Grid::kAscendThreads, .split_element_size = tiling.simt_element_size};
}

void ForEachPiece(const Tiling& tiling, FunctionRef<void(const GridPiece&)> visit) {
  const Grid grid = GridOf(tiling);
  int64_t next = 0;
  do {
    const GridPiece piece = grid.PieceAt(tiling.count, next);
    visit(piece);
    next += piece.count;
  } while (next < tiling.count);
}

void ForEachSimtTile(const Tiling& tiling, int64_t core, TileVisitor visit) {
  ForEachPiece(tiling, [&](const GridPiece& piece) {
    ForEachHand(tiling, piece, core, [&](int64_t thread, int64_t width) {
      for (int64_t at = thread; at < piece.count; at += piece.threads) {
        visit(piece.first + at, std::min(width, piece.count - at));
      }
    });
  });
}

Vector<CoreLoad> SimtLoads(const Tiling& tiling) {
  Vector<CoreLoad> loads(tiling.used_cores);
  for (const auto& [piece, times] : CountPiecesBySize(tiling)) {
    const int64_t rows = piece.count / piece.threads;
    for (int64_t core = 0; core < tiling.used_cores; ++core) {
      ForEachHand(tiling, piece, core, [&](int64_t thread, int64_t width) {
        const int64_t last = std::clamp<int64_t>(piece.count % piece.threads - thread, 0, width);
        loads[core].elements += times * (rows * width + last);
        loads[core].tiles += times * (rows + (last > 0 ? 1 : 0));
      });
    }
  }
  return loads;
}

}  // namespace opl::devices
