// A seed, an offset and a window lead to the words that plain 128-bit arithmetic says they do.
#include <fuzzer/FuzzedDataProvider.h>

#include <array>
#include <vector>

#include "oplane/oplane.h"
#include "require.h"

namespace {

__extension__ using Uint128 = unsigned __int128;

// It shares no code with the library.
uint32_t PhiloxWord(uint64_t key, Uint128 counter, uint64_t word) {
  std::array<uint32_t, 4> x{};
  for (int i = 0; i < 4; ++i) x[i] = static_cast<uint32_t>(counter >> (32 * i));
  for (uint32_t round = 0; round < 10; ++round) {
    const uint64_t first = uint64_t{0xD2511F53} * x[0];
    const uint64_t second = uint64_t{0xCD9E8D57} * x[2];
    x = {static_cast<uint32_t>((second >> 32) ^ x[1] ^ (key + round * 0x9E3779B9)),
         static_cast<uint32_t>(second),
         static_cast<uint32_t>((first >> 32) ^ x[3] ^ ((key >> 32) + round * 0xBB67AE85)),
         static_cast<uint32_t>(first)};
  }
  return x[word];
}

// Often just short of a carry out of either half.
uint64_t NearACarry(FuzzedDataProvider& input) {
  const auto any = input.ConsumeIntegral<uint64_t>();
  return input.PickValueInArray({any, any | 0xFFFFFF00, any | ~uint64_t{0xFF}, any & 0xFF});
}

struct Recipe {
  const char* compat;
  int offset_shift;  // The counter is offset * 2^shift.
  bool on_grid;
};
constexpr Recipe kRecipes[] = {{"native", 64, false},
                               {"ascend", 64, false},
                               {"torch-stateless", 0, false},
                               {"torch-cuda:threads=768", -2, true}};
constexpr int64_t kGridThreads = 768;
constexpr int64_t kGridRange = 1 << 27;

}  // namespace

extern "C" int LLVMFuzzerTestOneInput(const uint8_t* data, size_t size) {
  static opl_context* const context = [] {
    opl_context* made = nullptr;
    FUZZ_REQUIRE(opl_context_create(nullptr, &made) == OPL_OK);
    return made;
  }();
  FuzzedDataProvider input(data, size);
  const Recipe recipe = input.PickValueInArray(kRecipes);
  const auto seed = input.ConsumeIntegral<uint64_t>();
  const uint64_t offset = NearACarry(input) & (recipe.on_grid ? ~uint64_t{3} : ~uint64_t{0});
  opl_random_state state = opl_state_from_seed(seed, offset);
  Uint128 first =
      recipe.on_grid ? offset >> -recipe.offset_shift : Uint128{offset} << recipe.offset_shift;
  FUZZ_REQUIRE(opl_state_to_key_counter(recipe.compat, &state, &state.key, state.counter) ==
               OPL_OK);
  FUZZ_REQUIRE(state.key == seed && (Uint128{state.counter[1]} << 64 | state.counter[0]) == first);
  if (input.ConsumeBool()) {
    state = {.struct_size = sizeof state,
             .kind = OPL_STATE_KEY_COUNTER,
             .key = seed,
             .counter = {NearACarry(input), NearACarry(input)}};
    first = Uint128{state.counter[1]} << 64 | state.counter[0];
  }

  // A GPU recipe splits a tensor of more than 2 GiB, and tests/random covers that.
  const int bits = recipe.on_grid ? 14 : 28;
  int64_t shape[2];
  int64_t start[2];
  int64_t extent[2];
  for (int axis = 0; axis < 2; ++axis) {
    shape[axis] =
        input.ConsumeIntegralInRange<int64_t>(axis == 0 ? 1 : kGridThreads, int64_t{1} << bits);
    start[axis] = static_cast<int64_t>(NearACarry(input) % shape[axis]);
    extent[axis] = input.ConsumeIntegralInRange<int64_t>(
        1, std::min<int64_t>(shape[axis] - start[axis], axis == 0 ? 3 : 2000));
  }
  const opl_attribute attributes[] = {
      {"compat", OPL_ATTRIBUTE_STRING, {.as_string = recipe.compat}},
      {"dtype", OPL_ATTRIBUTE_INT, {.as_int = OPL_INT32}},
      {"shape", OPL_ATTRIBUTE_INTS, {.as_ints = {shape, 2}}},
      {"window_start", OPL_ATTRIBUTE_INTS, {.as_ints = {start, 2}}},
      {"window_size", OPL_ATTRIBUTE_INTS, {.as_ints = {extent, 2}}},
      {"low", OPL_ATTRIBUTE_INT, {.as_int = 0}},
      {"high", OPL_ATTRIBUTE_INT, {.as_int = kGridRange}}};
  opl_plan* plan = nullptr;
  size_t workspace_size = 0;
  FUZZ_REQUIRE(opl_plan_create(context, recipe.on_grid ? "randint" : "bits", nullptr, 0, attributes,
                               recipe.on_grid ? 7 : 5, &plan, &workspace_size) == OPL_OK);
  std::vector<uint32_t> words(extent[0] * extent[1]);
  void* const buffers[] = {words.data()};
  FUZZ_REQUIRE(opl_plan_execute(plan, buffers, 1, &state, nullptr, 0, nullptr) == OPL_OK);
  opl_plan_destroy(plan);

  for (int64_t i = 0; i < std::ssize(words); ++i) {
    const uint64_t index = (start[0] + i / extent[1]) * shape[1] + start[1] + i % extent[1];
    if (recipe.on_grid) {
      const uint64_t round = index / kGridThreads;
      const Uint128 counter = first + round / 4 + (Uint128{index % kGridThreads} << 64);
      FUZZ_REQUIRE(words[i] == PhiloxWord(seed, counter, round % 4) % kGridRange);
    } else {
      FUZZ_REQUIRE(words[i] == PhiloxWord(seed, first + index / 4, index % 4));
    }
  }
  return 0;
}
