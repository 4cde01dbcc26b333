// The engines against Random123, and the native recipe against docs/streams.md in plain arithmetic.
#include <algorithm>
#include <bit>
#include <cmath>
#include <numbers>
#include <numeric>

#include "random/support.h"

#if __has_include(<Random123/philox.h>)
#include <Random123/ars.h>
#include <Random123/philox.h>
#include <Random123/threefry.h>
#endif

namespace opl::test {
namespace {

__extension__ using Uint128 = unsigned __int128;

std::vector<uint64_t> Words(int64_t count, opl_dtype dtype = OPL_UINT32) {
  return Draws("bits", {count}, dtype).Run().Bits();
}

TEST(Engines, GiveThePublishedBlocksForZeros) {
  Op op = Draws("bits", {4}).Seed(0);
  EXPECT_THAT(op.Run().Bits(),
              testing::ElementsAre(0x6627e8d5, 0xe169c58d, 0xbc57ac4c, 0x9b00dbd8));
  EXPECT_THAT(op.Text("engine", "threefry").Run().Bits(),
              testing::ElementsAre(0x9c6ca96a, 0xe17eae66, 0xfc10ecd4, 0x5256a7d8));
  EXPECT_EQ(Draws("bits", {1}).Seed(0).Text("compat", "jax").Run().GetBits(0),
            0x6b200159 ^ 0x99ba4efe);
}

TEST(Engines, EqualRandom123AcrossEveryCarry) {
#if __has_include(<Random123/philox.h>)
  constexpr uint32_t kKey[] = {0x89ABCDEF, 0x01234567};
  const auto block = [&](const std::string& engine, Uint128 at) {
    const auto counter = std::bit_cast<r123array4x32>(at);
#if R123_USE_AES_NI
    if (engine == "ars") return ars4x32_R(7, counter, {{kKey[0], kKey[1], 0, 0}});
#endif
    return engine == "philox" ? philox4x32_R(10, counter, {{kKey[0], kKey[1]}})
                              : threefry4x32_R(20, counter, {{kKey[0], kKey[1], 0, 0}});
  };
  for (const std::string engine : {"philox", "threefry", "ars"}) {
    if (engine == "ars" && !R123_USE_AES_NI) continue;
    for (const int carry : {0, 32, 64, 96, 128}) {
      const Uint128 first = (carry == 128 ? 0 : Uint128{1} << carry) - (carry == 0 ? 0 : 77);
      std::vector<uint64_t> expected;
      for (int i = 0; i < 500; ++i)
        std::ranges::copy(block(engine, first + i).v, std::back_inserter(expected));
      for (const std::string& device : CpuDevices()) {
        const auto state =
            KeyCounter(std::bit_cast<uint64_t>(kKey), static_cast<uint64_t>(first), first >> 64);
        EXPECT_EQ(Draws("bits", {2000}).Text("engine", engine).State(state).On(device).Run().Bits(),
                  expected)
            << engine << " on " << device << " across bit " << carry;
      }
    }
  }
#else
  GTEST_SKIP() << "Random123's headers are not installed";
#endif
}

TEST(NativeDefinition, TheSeedIsTheKeyAndTheOffsetIsTheCountersHighHalf) {
  EXPECT_EQ(Draws("bits", {9}).Seed(5, 6).Run().Bits(),
            Draws("bits", {9}).State(KeyCounter(5, 0, 6)).Run().Bits());
  const auto words = Words(4);
  EXPECT_THAT(Words(2, OPL_UINT64),
              testing::ElementsAre(words[1] << 32 | words[0], words[3] << 32 | words[2]));
}

template <class T, class Signed>
void ExpectBoxMuller(opl_dtype dtype, opl_dtype word_type, int64_t count, long double tolerance) {
  const auto words = Words(count, word_type);
  const auto z = Draws("normal", {count}, dtype).Run().Values();
  constexpr int kBits = 8 * sizeof(T);
  long double worst = 0;
  for (int64_t i = 0; i < count; i += 2) {
    const auto a = static_cast<Signed>(words[i]);
    const long double u =
        std::ldexp(static_cast<T>((a & std::numeric_limits<Signed>::max()) | 1), 1 - kBits);
    const long double angle = std::numbers::pi_v<long double> *
                              std::ldexp(static_cast<T>(static_cast<Signed>(words[i + 1])), -kBits);
    const long double radius = std::sqrt(-2 * std::log(u)) * (a < 0 ? -1 : 1);
    worst = std::max({worst, std::abs(z[i] - radius * std::cos(angle)),
                      std::abs(z[i + 1] - radius * std::sin(angle))});
  }
  EXPECT_LT(worst, tolerance);
}

TEST(NativeDefinition, NormalsAreCloseToTheExactTransform) {
  ExpectBoxMuller<float, int32_t>(OPL_FLOAT32, OPL_UINT32, 1 << 19, 2e-6L);
  ExpectBoxMuller<double, int64_t>(OPL_FLOAT64, OPL_UINT64, 1 << 16, 1e-14L);
}

TEST(NativeDefinition, ScalingIsOneFusedStepAndSixteenBitsRoundOnce) {
  const auto z = Draws("normal", {999}).Run().Values();
  for (const opl_dtype dtype : {OPL_FLOAT32, OPL_FLOAT16, OPL_BFLOAT16}) {
    const Tensor scaled = Draws("normal", {999}, dtype).Float("mean", 1.3).Float("std", 0.21).Run();
    for (int i = 0; i < 999; ++i)
      ASSERT_EQ(scaled.Get(i), RoundTo(dtype, std::fma(static_cast<float>(z[i]), 0.21F, 1.3F)));
  }
}

TEST(NativeDefinition, TheOtherDrawsFollowFromTheWords) {
  constexpr int64_t kCount = 3001;
  const auto words = Words(kCount);
  const auto wide = Words(2 * kCount, OPL_UINT64);
  const Tensor uniform = Draws("uniform", {kCount}).Float("low", -2).Float("high", 3).Run();
  const Tensor uniform64 = Draws("uniform", {kCount}, OPL_FLOAT64).Run();
  const Tensor coin = Draws("bernoulli", {kCount}).Float("p", 0.75).Run();
  const Tensor exponential = Draws("exponential", {kCount}).Run();
  const Tensor gumbel = Draws("gumbel", {kCount}).Run();
  const Tensor small = Draws("randint", {kCount}).Int("low", -7).Int("high", 1000).Run();
  constexpr uint64_t kRange = 0x7123456789ABCDEF;
  const Tensor large = Draws("randint", {kCount}).Int("low", 0).Int("high", kRange).Run();
  for (int64_t i = 0; i < kCount; ++i) {
    const double e = -std::log(static_cast<double>(words[i] | 1) * 0x1p-32);
    ASSERT_EQ(uniform.Get(i), std::fma(static_cast<float>(words[i] >> 8) * 0x1p-24F, 5.0F, -2.0F));
    ASSERT_EQ(uniform64.Get(i), static_cast<double>(wide[i] >> 11) * 0x1p-53);
    ASSERT_EQ(coin.Get(i), words[i] < 0xC0000000 ? 1 : 0);
    ASSERT_NEAR(exponential.Get(i), e, 5e-7 * e);
    ASSERT_NEAR(gumbel.Get(i), -std::log(e), 2e-6);
    ASSERT_EQ(small.Get(i), -7.0 + static_cast<double>(Uint128{wide[i]} * 1007 >> 64));
    ASSERT_EQ(large.GetBits(i), static_cast<uint64_t>((Uint128{wide[2 * i + 1]} * kRange +
                                                       (Uint128{wide[2 * i]} * kRange >> 64)) >>
                                                      64));
  }
}

TEST(NativeDefinition, APermutationSwapsEachPlaceBackwards) {
  const auto words = Words(4000, OPL_UINT64);
  std::vector<uint64_t> expected(4000);
  std::iota(expected.begin(), expected.end(), 0);
  for (size_t i = 0; i < 4000; ++i)
    std::swap(expected[i], expected[Uint128{words[i]} * (i + 1) >> 64]);
  EXPECT_EQ(Op("randperm").Int("n", 4000).Seed(42).Run().Bits(), expected);
}

}  // namespace
}  // namespace opl::test
