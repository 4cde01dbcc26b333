// CANN's SIMT tiling. The tensor is split into pieces, each with a grid of virtual threads, and the
// real threads of all used cores stride over those.
#pragma once

#include "devices/tiling.h"
#include "random/grid.h"

namespace opl::devices {

inline constexpr int64_t kSimtThreads = 512;  // Real threads on each core.
inline constexpr int64_t kCannPieces = 8;     // CANN drops any more.

// 32 TiB of 16-bit elements. It bounds the number of pieces.
inline constexpr int64_t kMaxSimtElements = int64_t{1} << 44;

// An empty tensor gets one core and one empty piece.
Tiling TileSimt(int64_t count, int element_size, Platform platform, int64_t core_multiple);

// What splits the tensor, and gives each piece its threads and offset.
Grid GridOf(const Tiling& tiling);

// In the order of their addresses.
void ForEachPiece(const Tiling& tiling, FunctionRef<void(const GridPiece&)> visit);

// A tile is what the real threads of a core make in one step.
void ForEachSimtTile(const Tiling& tiling, int64_t core, TileVisitor visit);

Vector<CoreLoad> SimtLoads(const Tiling& tiling);

}  // namespace opl::devices
