// For any size, core count and buffer, the V2, V3 and generic rules either refuse, or give aligned
// tiles that fit and cover every element once.
#include "core/tensor.h"
#include "devices/cann_rules.h"
#include "devices/coverage.h"
#include "inputs.h"

namespace opl::fuzz {
namespace {

using namespace devices;

__extension__ using Wide = __int128;

LinearRule AnyRule(FuzzedDataProvider& input) {
  const CannArch& arch = input.ConsumeBool() ? kArch35 : kArch92;
  const DType dtype = input.PickValueInArray({DType::kF32, DType::kF16, DType::kBF16});
  return input.PickValueInArray({NormalV2Rule(arch), NormalV3Rule(arch, 0), NormalV3Rule(arch, 1),
                                 NormalV3Rule(arch, 2), UniformV2Rule(dtype), UniformV3Rule(dtype),
                                 GenericRule(input.ConsumeIntegralInRange(1, 96))});
}

void CheckFigures(const Tiling& tiling, const LinearRule& rule) {
  const Wide budget = tiling.platform.buffer_bytes - rule.reserved_bytes;
  FUZZ_REQUIRE(tiling.used_cores >= 1 && tiling.used_cores <= tiling.platform.cores);
  FUZZ_REQUIRE(tiling.tail_core >= 1 && tiling.tail_core <= tiling.per_core);
  FUZZ_REQUIRE(Wide{tiling.per_core} * (tiling.used_cores - 1) + tiling.tail_core == tiling.count);
  FUZZ_REQUIRE(tiling.per_core % std::min<int64_t>(rule.core_multiple, 256) == 0);
  FUZZ_REQUIRE(tiling.tile > 0 && tiling.tile % rule.tile_multiple == 0);
  FUZZ_REQUIRE(Wide{tiling.tile} * rule.bytes_per_element <= budget);
  FUZZ_REQUIRE(Wide{tiling.tile + rule.tile_multiple} * rule.bytes_per_element > budget);
  FUZZ_REQUIRE(tiling.overruns() ==
               (Wide{tiling.published_tile} * rule.bytes_per_element > budget));
}

void WalkTiles(const Tiling& tiling, const LinearRule& rule, const Vector<CoreLoad>& loads) {
  Coverage coverage(tiling.count);
  int64_t next = 0;
  for (int64_t core = 0; core < tiling.used_cores; ++core) {
    CoreLoad seen;
    ForEachLinearTile(tiling, core, [&](int64_t first, int64_t count) {
      FUZZ_REQUIRE(first == next && count > 0 && count <= tiling.tile);
      FUZZ_REQUIRE(first % std::min(rule.core_multiple, rule.tile_multiple) == 0);
      coverage.Add(first, count);
      next += count;
      seen = {.elements = seen.elements + count, .tiles = seen.tiles + 1};
    });
    FUZZ_REQUIRE(seen == loads[core]);
  }
  FUZZ_REQUIRE(next == tiling.count);
  coverage.RequireExact();
}

void Check(FuzzedDataProvider& input) {
  const LinearRule rule = AnyRule(input);
  const int64_t count = AnySize(input);
  const Platform platform = AnyPlatform(input);
  const auto tiling = UnlessRefused([&] { return TileLinear(count, platform, rule); });
  const bool sound =
      count >= 1 && count <= kMaxElements && platform.cores >= 1 && platform.cores <= kMaxCores &&
      platform.buffer_bytes <= kMaxBufferBytes &&
      platform.buffer_bytes >= rule.reserved_bytes + rule.tile_multiple * rule.bytes_per_element;
  FUZZ_REQUIRE(tiling.has_value() == sound);
  if (!tiling) return;
  CheckFigures(*tiling, rule);
  if (tiling->used_cores > 1024) return;
  const auto loads = LinearLoads(*tiling);
  if (loads[0].tiles * tiling->used_cores <= 4096) WalkTiles(*tiling, rule, loads);
}

}  // namespace
}  // namespace opl::fuzz

extern "C" int LLVMFuzzerTestOneInput(const uint8_t* data, size_t size) {
  FuzzedDataProvider input(data, size);
  opl::fuzz::Check(input);
  return 0;
}
