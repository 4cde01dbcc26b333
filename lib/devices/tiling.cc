#include "devices/tiling.h"

#include <algorithm>

#include "core/checked.h"
#include "core/integer.h"
#include "core/tensor.h"

namespace opl::devices {
namespace {

constexpr int64_t kLeastPerCore = 256;

void CheckRange(std::string_view what, int64_t value, int64_t least, int64_t most) {
  if (value < least || value > most) {
    Invalid("{} is {}; it must be from {} to {}", what, value, least, most);
  }
}

int64_t ShareOf(const Tiling& tiling, int64_t core) {
  return core == tiling.used_cores - 1 ? tiling.tail_core : tiling.per_core;
}

}  // namespace

void CheckPlatform(int64_t count, Platform platform, int64_t reserved_bytes) {
  CheckRange("the element count", count, 0, kMaxElements);
  CheckRange("the core count", platform.cores, 1, kMaxCores);
  CheckRange("the local buffer's size", platform.buffer_bytes, 1, kMaxBufferBytes);
  if (platform.buffer_bytes <= reserved_bytes) {
    Unsupported("the local buffer has {} bytes; this kernel reserves {} and needs more than that",
                platform.buffer_bytes, reserved_bytes);
  }
}

Tiling TileLinear(int64_t count, Platform platform, const LinearRule& rule) {
  CheckPlatform(count, platform, rule.reserved_bytes);
  if (count == 0) Invalid("the tensor is empty; a tiling needs at least one element");
  const int64_t budget = platform.buffer_bytes - rule.reserved_bytes;
  const int64_t room = budget / rule.bytes_per_element;
  if (room < rule.tile_multiple) {
    const int64_t smallest = CheckedMul(rule.tile_multiple, rule.bytes_per_element, "a tile");
    Unsupported("the local buffer has {} bytes; the smallest tile, of {} elements, needs {}",
                platform.buffer_bytes, rule.tile_multiple,
                CheckedAdd(smallest, rule.reserved_bytes, "a tile"));
  }
  const int64_t tile = RoundDown(room, rule.tile_multiple);
  const int64_t per_core =
      std::max(RoundUp(CeilDiv(count, platform.cores), rule.core_multiple), kLeastPerCore);
  const int64_t used_cores = CeilDiv(count, per_core);
  return {.platform = platform,
          .count = count,
          .used_cores = used_cores,
          .per_core = per_core,
          .tail_core = count - per_core * (used_cores - 1),
          .tile = tile,
          .published_tile = rule.rounds_tile_up ? RoundUp(room, rule.tile_multiple) : tile,
          .bytes_per_element = rule.bytes_per_element,
          .budget_bytes = budget};
}

LinearRule GenericRule(int64_t operand_bytes) {
  // 32 elements of any type are a whole number of 32-byte blocks.
  return {.core_multiple = 32,
          .tile_multiple = 32,
          .bytes_per_element = CheckedMul(2, operand_bytes, "a tile")};
}

void ForEachLinearTile(const Tiling& tiling, int64_t core, TileVisitor visit) {
  const int64_t share = ShareOf(tiling, core);
  for (int64_t done = 0; done < share; done += tiling.tile) {
    visit(core * tiling.per_core + done, std::min(tiling.tile, share - done));
  }
}

Vector<CoreLoad> LinearLoads(const Tiling& tiling) {
  Vector<CoreLoad> loads(tiling.used_cores);
  for (int64_t core = 0; core < tiling.used_cores; ++core) {
    const int64_t share = ShareOf(tiling, core);
    loads[core] = {.elements = share, .tiles = CeilDiv(share, tiling.tile)};
  }
  return loads;
}

}  // namespace opl::devices
