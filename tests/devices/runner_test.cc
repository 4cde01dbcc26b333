// The model's own checks, met by tilings and kernels that are broken on purpose.
#include <gmock/gmock.h>

#include <numeric>

#include "backends/model/tile_runner.h"
#include "devices/simt.h"

namespace opl::model {
namespace {

using testing::HasSubstr;
using testing::ThrowsMessage;

constexpr int64_t kCount = 3000;

// Four cores of 768, 768, 768 and 696 elements, in tiles of 128.
devices::Tiling Sound() {
  return devices::TileLinear(kCount, {.cores = 4, .buffer_bytes = 1024}, devices::GenericRule(4));
}

void Indices(int64_t first, int64_t count, void* to) {
  std::iota(static_cast<int32_t*>(to), static_cast<int32_t*>(to) + count, first);
}

template <class Produce>
std::vector<int32_t> Fill(const devices::Tiling& tiling, const Produce& produce,
                          bool ordered = false) {
  const Workers workers(3, {});
  ScratchLayout scratch;
  const TileRunner runner(tiling, TensorDesc::Dense(DType::kI32, {tiling.count}), workers, scratch);
  std::vector<int64_t> workspace(CeilDiv(scratch.size(), 8));
  std::vector<int32_t> out(tiling.count, -1);
  void* buffer = out.data();
  runner.Run({.slot = 0, .ordered = ordered, .produce = produce},
             {.buffers = &buffer, .workspace = reinterpret_cast<std::byte*>(workspace.data())});
  return out;
}

constexpr auto kIndices = [](int64_t first, int64_t count, void* to) { Indices(first, count, to); };

template <class Damage>
void ExpectCaught(const char* message, const Damage& damage) {
  devices::Tiling tiling = Sound();
  damage(tiling);
  EXPECT_THAT([&] { Fill(tiling, kIndices); }, ThrowsMessage<Error>(HasSubstr(message)));
}

TEST(TileRunner, PutsEveryElementInItsPlace) {
  constexpr int64_t kLarge = 400003;  // Several rows of the SIMT grid, and several threads.
  constexpr devices::Platform kPlatform{.cores = 54, .buffer_bytes = 40000};
  std::vector<int32_t> expected(kLarge);
  std::iota(expected.begin(), expected.end(), 0);
  EXPECT_EQ(Fill(TileLinear(kLarge, kPlatform, devices::GenericRule(4)), kIndices), expected);
  EXPECT_EQ(Fill(TileSimt(kLarge, 4, kPlatform, 256), kIndices), expected);
}

TEST(TileRunner, AnOrderedProducerGetsEachTileAfterTheLast) {
  int64_t next = 0;
  int tiles = 0;
  const auto produce = [&](int64_t first, int64_t count, void* to) {
    EXPECT_EQ(first, next);
    next += count;
    ++tiles;
    Indices(first, count, to);
  };
  Fill(Sound(), produce, /*ordered=*/true);
  EXPECT_EQ(tiles, 24);
}

TEST(TileRunner, CatchesABrokenTiling) {
  ExpectCaught("takes 1280 bytes; the local buffer has 1024", [](auto& t) { t.tile += 32; });
  ExpectCaught("never written", [](auto& t) { --t.tail_core; });
  ExpectCaught("never written", [](auto& t) { --t.used_cores; });
  ExpectCaught("not within the tensor", [](auto& t) { ++t.tail_core; });
}

TEST(TileRunner, CatchesAKernelThatWritesPastItsTile) {
  const auto greedy = [](int64_t first, int64_t count, void* to) { Indices(first, count + 1, to); };
  EXPECT_THAT([&] { Fill(Sound(), greedy); }, ThrowsMessage<Error>(HasSubstr("past its tile")));
}

void Cover(std::initializer_list<std::pair<int64_t, int64_t>> tiles) {
  devices::Coverage coverage(30);
  for (const auto& [first, count] : tiles) coverage.Add(first, count);
  coverage.RequireExact();
}

TEST(Coverage, TellsAnExactCoverInAnyOrderFromOneThatOnlyAddsUp) {
  EXPECT_NO_THROW(Cover({{20, 10}, {0, 7}, {7, 13}}));
  EXPECT_THAT([] { Cover({{0, 20}, {19, 11}}); }, ThrowsMessage<Error>(HasSubstr("twice")));
  EXPECT_THAT([] { Cover({{0, 10}, {0, 10}, {20, 10}}); },
              ThrowsMessage<Error>(HasSubstr("twice and others never")));
}

}  // namespace
}  // namespace opl::model
