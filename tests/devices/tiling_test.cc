// Tilings, as `explain` reports them. F1 and the like are the faults listed in docs/devices.md.
#include <format>
#include <fstream>

#include "devices/explain.h"

namespace opl::test {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;

constexpr const char* kNormalV2 = "StatelessRandomNormalV2";
constexpr const char* kNormalV3 = "StatelessRandomNormalV3";
constexpr const char* kUniformV2 = "StatelessRandomUniformV2";
constexpr const char* kUniformV3 = "StatelessRandomUniformV3";

JsonValue Sized(int64_t count, const std::string& dtype = "float32") {
  return {{"shape", {count}}, {"dtype", dtype}};
}

int64_t TotalLoad(const JsonValue& explained) {
  int64_t total = 0;
  for (const JsonValue& group : explained.at("load")) {
    total += group["cores"].get<int64_t>() * group["elements"].get<int64_t>();
  }
  return total;
}

TEST(Tiling, MatchesEveryReferenceCase) {
  const auto file = SharedFile("vectors/ascend_tiling.json");
  if (!file) GTEST_SKIP() << "the reference tilings are absent";
  const JsonValue cases = JsonValue::parse(std::ifstream(*file))["cases"];
  ASSERT_EQ(cases.size(), 114);
  for (const JsonValue& each : cases) {
    SCOPED_TRACE(each["id"]);
    JsonValue arguments = each.value("flags", JsonValue::object());
    arguments.update({{"shape", each["shape"]}, {"dtype", each["dtype"]}});
    const std::string device =
        std::format("{}:cores={},ub={}", each["arch"] == "arch35" ? "ascend950" : "ascend960dt",
                    each["cores"].get<int>(), each["ub_bytes"].get<int>());
    const JsonValue explained = Explain(each["op"], device, arguments);
    ExpectFields(explained, each["expected"]);
    if (explained["status"] == "error") continue;
    for (const char* input : {"op", "arch", "cores", "ub_bytes", "shape"}) {
      EXPECT_EQ(explained[input], each[input]);
    }
    EXPECT_EQ(explained.value("fault", "") == "F1", each.value("fault", "") == "F1");
    EXPECT_EQ(TotalLoad(explained), explained["output_size"]);
  }
}

TEST(Tiling, ShowsTheBufferAndAPictureOfTheLoad) {
  const JsonValue explained = Explain(kNormalV2, "ascend960dt:cores=64,ub=253952", Sized(20000));
  ExpectFields(explained["buffer"],
               {{"used_bytes", 20 * 12288}, {"budget_bytes", 245760}, {"reserved_bytes", 8192}});
  EXPECT_THAT(explained["picture"].get<std::vector<std::string>>(),
              ElementsAre("cores 0-61      ################################ 320 elements in 1 tile",
                          "core 62         ################................ 160 elements in 1 tile",
                          "core 63         ................................ idle"));
}

TEST(Tiling, F1ATileThatOverrunsIsReportedAndOneThatFitsRuns) {
  const JsonValue uniform = Explain(kUniformV2, "ascend950", Sized(2000000));
  ExpectFields(uniform, {{"ub_tile", 21168}, {"run_tile", 21160}, {"fault", "F1"}});
  EXPECT_THAT(uniform["note"].get<std::string>(), HasSubstr("254016 bytes"));
  ExpectFields(Explain(kNormalV2, "ascend950:ub=256K", Sized(16384)),
               {{"ub_tile", 12704}, {"run_tile", 12696}, {"fault", "F1"}});
  EXPECT_FALSE(Explain(kNormalV2, "ascend950", Sized(16384)).contains("fault"));
}

TEST(Tiling, F2ACoresShareMayPass32Bits) {
  for (const char* kernel : {kNormalV2, kNormalV3, kUniformV2, kUniformV3}) {
    ExpectFields(Explain(kernel, "ascend950:cores=1", Sized(1LL << 32, "float16")),
                 {{"used_cores", 1}, {"per_core", 1LL << 32}});
  }
}

TEST(Tiling, F3ATensorMayPass32Bits) {
  const JsonValue square = {{"shape", {65536, 65537}}, {"dtype", "float16"}};
  EXPECT_EQ(TotalLoad(Explain(kUniformV2, "ascend950", square)), 65536LL * 65537);
  EXPECT_EQ(Explain(kUniformV2, "ascend950", Sized(4250000000, "float16"))["used_cores"], 64);
}

TEST(Tiling, F4PiecesAfterTheEighthAreKept) {
  const JsonValue nine = Explain("StatelessUniform", "ascend950", Sized((1LL << 32) + 1));
  ExpectFields(nine, {{"piece_count", 9}, {"fault", "F4"}});
  EXPECT_EQ(nine["pieces"][8]["numel"], 268435457);
  const JsonValue huge = Explain("StatelessNormal", "ascend950", Sized(1LL << 40));
  EXPECT_EQ(huge["piece_count"], 2048);
  EXPECT_EQ(TotalLoad(huge), 1LL << 40);
}

TEST(Tiling, F11BoundsAreChecked) {
  for (const auto& [from, to] : {std::pair{1.0, 0.0}, {std::nan(""), 1.0}, {0.0, 1e39}}) {
    const JsonValue arguments = {{"shape", {4}}, {"from", from}, {"to", to}};
    EXPECT_THAT(ErrorOf(Explain("StatelessUniform", "ascend950", arguments)), HasSubstr("from is"));
  }
}

TEST(Tiling, F14DegeneratePlansAreRefused) {
  EXPECT_THAT(ErrorOf(Explain(kNormalV2, "ascend960dt:ub=13311", Sized(1000))),
              HasSubstr("has 13311 bytes; the smallest tile, of 256 elements, needs 13312"));
  EXPECT_THAT(ErrorOf(Explain(kNormalV3, "ascend950:ub=639", Sized(1000))), HasSubstr("needs 640"));
  EXPECT_THAT(ErrorOf(Explain(kNormalV2, "ascend950", Sized(0))), HasSubstr("empty"));
}

TEST(Tiling, ACannKernelRefusesWhatIsNotItsOwn) {
  EXPECT_THAT(ErrorOf(Explain(kUniformV3, "ascend960dt", Sized(8))), HasSubstr("not register"));
  EXPECT_THAT(ErrorOf(Explain(kNormalV2, "kunlun2", Sized(8))), HasSubstr("an Ascend model"));
  EXPECT_THAT(ErrorOf(Explain(kNormalV2, "cpu", Sized(8))), HasSubstr("an Ascend model"));
  EXPECT_THAT(ErrorOf(Explain("StatelessRandomNormalV4", "ascend950", Sized(8))),
              HasSubstr("did you mean 'StatelessRandomNormalV"));
  EXPECT_THAT(ErrorOf(Explain(kNormalV2, "ascend950", {{"shape", {8}}, {"algo", 1}})),
              HasSubstr("did you mean 'alg'"));
  EXPECT_THAT(ErrorOf(Explain(kNormalV2, "ascend950", {{"alg", 1}})),
              HasSubstr("shape is missing"));
  EXPECT_THAT(ErrorOf(Explain(kNormalV2, "ascend950", Sized(-1))), HasSubstr("shape"));
  EXPECT_EQ(Explain(" stateless_random_normal_v2", "ascend950", Sized(8))["op"], kNormalV2);
}

JsonValue Choose(const char* op, const char* device, const char* compat,
                 const char* dtype = "float32") {
  return Explain(op, device, {{"shape", {100, 200}}, {"compat", compat}, {"dtype", dtype}});
}

TEST(Choice, TheRecipePicksCannsKernel) {
  const JsonValue mode0 = Choose("normal", "ascend950", "ascend");
  ExpectFields(mode0, {{"kernel", kNormalV3}, {"used_cores", 40}, {"ub_tile", 12672}});
  ASSERT_EQ(mode0["declined"].size(), 2);
  EXPECT_THAT(mode0["declined"][0]["reason"].get<std::string>(), HasSubstr("only mode 1"));
  EXPECT_EQ(Choose("normal", "ascend950", "")["kernel"], kNormalV3);
  EXPECT_EQ(Choose("normal", "ascend950", "tensorflow")["kernel"], kNormalV2);
  EXPECT_EQ(Choose("normal", "ascend950", "Ascend_Torch")["kernel"], "StatelessNormal");
  EXPECT_EQ(Choose("uniform", "ascend950", "ascend")["kernel"], kUniformV3);
  EXPECT_EQ(Choose("uniform", "ascend950", "ascend", "float64")["kernel"], kUniformV2);
}

TEST(Choice, F15EveryArch92ChipFollowsTheModeAndItsOwnAlignment) {
  for (const std::string& device : Models()) {
    if (SupportOf(device).value("arch", "") != "arch92") continue;
    ExpectFields(Choose("normal", device.c_str(), "ascend"), {{"per_core", 384}});
    EXPECT_EQ(Choose("normal", device.c_str(), "ascend-torch")["kernel"], "StatelessNormal");
    EXPECT_EQ(Choose("uniform", device.c_str(), "ascend-torch")["kernel"], "StatelessUniform");
    ExpectFields(Choose("uniform", device.c_str(), "ascend"),
                 {{"kernel", kUniformV2}, {"tiling_basis", "assumed"}});
  }
}

TEST(Choice, ABroadcastMeanTakesABufferOfItsOwn) {
  const Tensor mean(OPL_FLOAT32, {200});
  ExpectFields(Explain("normal", "ascend950", {{"shape", {100, 200}}}, {{"mean", &mean.desc()}}),
               {{"kernel_mode", 2}, {"ub_tile", 10560}});
}

TEST(Choice, OtherOpsTakeTheAssumedGenericRule) {
  // Three float16 tensors, double-buffered: 12 bytes an element of 8192.
  ExpectFields(Explain("add", "kunlun2", Sized(1000000, "float16")), {{"kernel", "generic"},
                                                                      {"tiling_basis", "assumed"},
                                                                      {"execution", "tiled"},
                                                                      {"cores", 512},
                                                                      {"per_core", 1984},
                                                                      {"used_cores", 505},
                                                                      {"used_clusters", 8},
                                                                      {"ub_tile", 672}});
  ExpectFields(Explain("exponential", "ascend350", Sized(1LL << 40)),
               {{"kernel", "generic"}, {"support_basis", "assumed"}, {"per_core", 1LL << 35}});
}

TEST(Choice, ShapeAndDTypeStandForTheInputsLeftOut) {
  const Tensor b(OPL_FLOAT16, {5});
  const JsonValue arguments = {{"shape", {4, 5}}, {"dtype", "f16"}};
  const JsonValue tensors = Explain("add", "cpu", arguments, {{"b", &b.desc()}})["tensors"];
  ExpectFields(tensors["a"], {{"shape", {4, 5}}, {"dtype", "float16"}});
  ExpectFields(tensors["b"], {{"shape", {5}}});
  EXPECT_THAT(ErrorOf(Explain("add", "cpu", {{"dtype", "f16"}})), HasSubstr("shape is missing"));
}

TEST(Choice, AKernelThatRunsWholeClaimsNoTiling) {
  const JsonValue explained = Explain("softmax", "ascend950", {{"shape", {64, 1000}}});
  EXPECT_EQ(explained["execution"], "whole");
  EXPECT_FALSE(explained.contains("used_cores"));
  EXPECT_EQ(Explain("normal", "ascend950", Sized(0))["execution"], "empty");
}

TEST(Memory, ScratchFillsL3BeforeMainMemory) {
  const auto memory = [](const char* device) {
    return Explain("sum", device, {{"shape", {1 << 24}}}).at("memory");
  };
  const int64_t scratch = memory("kunlun2")["l3_scratch_bytes"];
  ASSERT_GT(scratch, 64);
  ExpectFields(memory("kunlun2"), {{"main_scratch_bytes", 0}, {"fits", true}});
  ExpectFields(memory("kunlun2:l3=100"),
               {{"l3_scratch_bytes", 64}, {"main_scratch_bytes", scratch - 64}});
  ExpectFields(memory("kunlun2:l3=0"), {{"l3_scratch_bytes", 0}, {"main_scratch_bytes", scratch}});
  EXPECT_EQ(Explain("normal", "kunlun1", Sized(1LL << 32))["memory"]["fits"], true);
  EXPECT_EQ(Explain("normal", "kunlun1", Sized((1LL << 32) + 1))["memory"]["fits"], false);
}

}  // namespace
}  // namespace opl::test
