// For any size, core count and buffer, the SIMT rule either refuses, or gives pieces that 32-bit
// indices reach and tiles that cover every element once.
#include <algorithm>

#include "devices/coverage.h"
#include "devices/simt.h"
#include "inputs.h"

namespace opl::fuzz {
namespace {

using namespace devices;

void CheckPieces(const Tiling& tiling) {
  int64_t next = 0;
  uint64_t offset = 0;
  ForEachPiece(tiling, [&](const GridPiece& piece) {
    FUZZ_REQUIRE(piece.first == next && (piece.count > 0 || tiling.count == 0));
    FUZZ_REQUIRE(1 + (piece.count - 1) * tiling.simt_element_size <= INT32_MAX);
    FUZZ_REQUIRE(piece.threads > 0 && piece.threads % 256 == 0 && piece.threads <= 159744);
    FUZZ_REQUIRE(piece.threads >= std::min<int64_t>(piece.count, 159744));
    FUZZ_REQUIRE((piece.offset > offset || piece.count == tiling.count) && piece.offset % 4 == 0);
    next += piece.count;
    offset = piece.offset;
  });
  FUZZ_REQUIRE(next == tiling.count);
}

void WalkTiles(const Tiling& tiling, const Vector<CoreLoad>& loads) {
  Vector<std::pair<int64_t, int64_t>> tiles;
  Coverage coverage(tiling.count);
  for (int64_t core = 0; core < tiling.used_cores; ++core) {
    CoreLoad seen;
    ForEachSimtTile(tiling, core, [&](int64_t first, int64_t count) {
      FUZZ_REQUIRE(count > 0 && count <= tiling.tile && first % 256 == 0);
      tiles.emplace_back(first, count);
      coverage.Add(first, count);
      seen = {.elements = seen.elements + count, .tiles = seen.tiles + 1};
    });
    FUZZ_REQUIRE(seen == loads[core]);
  }
  std::ranges::sort(tiles);
  int64_t next = 0;
  for (const auto& [first, count] : tiles) {
    FUZZ_REQUIRE(first == next);
    next += count;
  }
  FUZZ_REQUIRE(next == tiling.count);
  coverage.RequireExact();
}

void Check(FuzzedDataProvider& input) {
  const int element_size = input.ConsumeBool() ? 2 : 4;
  const int64_t multiple = input.ConsumeBool() ? 256 : 512;
  const int64_t count = AnySize(input);
  const Platform platform = AnyPlatform(input);
  const auto tiling =
      UnlessRefused([&] { return TileSimt(count, element_size, platform, multiple); });
  const bool sound = count >= 0 && count <= kMaxSimtElements && platform.cores >= 1 &&
                     platform.cores <= kMaxCores && platform.buffer_bytes > 32768 &&
                     platform.buffer_bytes <= kMaxBufferBytes;
  FUZZ_REQUIRE(tiling.has_value() == sound);
  if (!tiling) return;
  FUZZ_REQUIRE(tiling->used_cores >= 1 && tiling->used_cores <= platform.cores);
  FUZZ_REQUIRE(tiling->budget_bytes == platform.buffer_bytes - 32768);
  CheckPieces(*tiling);
  const auto loads = SimtLoads(*tiling);
  int64_t elements = 0;
  for (const CoreLoad& load : loads) elements += load.elements;
  FUZZ_REQUIRE(elements == count);
  if (count <= 1 << 20) WalkTiles(*tiling, loads);
}

}  // namespace
}  // namespace opl::fuzz

extern "C" int LLVMFuzzerTestOneInput(const uint8_t* data, size_t size) {
  FuzzedDataProvider input(data, size);
  opl::fuzz::Check(input);
  return 0;
}
