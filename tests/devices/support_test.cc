// Device names, support tables, the black list and fallback.
#include <cstdlib>
#include <set>

#include "devices/chip.h"
#include "devices/explain.h"
#include "ops/registry.h"

namespace opl::test {
namespace {

using testing::AllOf;
using testing::ElementsAre;
using testing::HasSubstr;

JsonValue FigureOf(const std::string& device, const std::string& name) {
  const JsonValue support = SupportOf(device);
  for (const JsonValue& figure : support.at("figures")) {
    if (figure["name"] == name) return {figure["value"], figure["basis"]};
  }
  return nullptr;
}

JsonValue RowOf(const std::string& device, const std::string& op, const char* black_list = "") {
  const JsonValue support = SupportOf(device, black_list);
  for (const JsonValue& row : support.at("ops")) {
    if (row["name"] == op) return row;
  }
  return nullptr;
}

TEST(Devices, EveryListedChipAndVariantOpens) {
  EXPECT_THAT(Models(), ElementsAre("ascend950", "ascend350", "ascend960dt", "ascend960pr",
                                    "kunlun1", "kunlun2"));
  for (const JsonValue& device : Listed(opl_describe_devices)) {
    for (const JsonValue& variant : device.value("variants", JsonValue::array())) {
      ExpectFields(SupportOf(variant["name"]),
                   {{"chip", device["name"]}, {"cores", variant["cores"]}});
    }
  }
}

TEST(Devices, AFigureSaysWhereItComesFrom) {
  EXPECT_EQ(FigureOf("ascend950", "ub"), JsonValue({253952, "sourced"}));
  EXPECT_EQ(FigureOf("ascend950:soc=950z", "cores"), JsonValue({8, "sourced"}));
  EXPECT_EQ(FigureOf("ascend960dt", "ub"), JsonValue({385024, "reported"}));
  EXPECT_EQ(FigureOf("ascend960pr", "cores"), JsonValue({54, "assumed"}));
  EXPECT_EQ(FigureOf("ascend960pr:cores=64", "cores"), JsonValue({64, "overridden"}));
  EXPECT_EQ(FigureOf("kunlun2", "local"), JsonValue({8192, "assumed"}));
}

TEST(Devices, TheCardGivesKunlunsGenerationAndL3) {
  for (const auto& [card, chip] : {std::pair{"K100", "kunlun1"},
                                   {"K200", "kunlun1"},
                                   {"R200", "kunlun2"},
                                   {"R300", "kunlun2"},
                                   {"R200-8F", "kunlun2"}}) {
    EXPECT_EQ(SupportOf(std::string("kunlun:model=") + card)["chip"], chip);
  }
  EXPECT_EQ(FigureOf("k200", "l3"), JsonValue({16 << 20, "sourced"}));
  EXPECT_EQ(FigureOf("r200", "l3"), JsonValue({64 << 20, "sourced"}));
  EXPECT_EQ(FigureOf("R300", "l3"), JsonValue({64 << 20, "assumed"}));
  EXPECT_EQ(SupportOf("kunlun1")["cores"], 128);
}

TEST(Devices, NamesAreReadAsPeopleTypeThem) {
  for (const auto& [typed, canonical] : {
           std::pair{" Ascend 960-PR : UB = 256 KiB , cores=64 ", "ascend960pr:cores=64,ub=262144"},
           {"ascend950:9599", "ascend950:soc=Ascend950PR_9599"},
           {"ascend350_354F:ub=1m", "ascend350:soc=Ascend350_354f,ub=1048576"},
           {"KUNLUN2:ub=4k;clusters=2", "kunlun2:clusters=2,local=4096"},
           {"kunlun1:", "kunlun1"},
       }) {
    EXPECT_EQ(SupportOf(typed)["device"], canonical);
  }
}

TEST(Devices, ABadNameIsRefusedWithItsCause) {
  for (const auto& [typed, cause] : {
           std::pair{"ascend961dt", "did you mean 'ascend960dt'"},
           {"ascend950:core=4", "did you mean 'cores'"},
           {"ascend950:cores=0", "cores is '0'"},
           {"ascend950:cores=4k", "cores is '4k'"},
           {"ascend950:ub=2G", "from 1 to 1"},
           {"ascend950:ub=", "ub is ''"},
           {"ascend950:l3=64", "l3, which ascend950 lacks"},
           {"ascend950:cores=4,cores=8", "cores twice"},
           {"ascend950:9599,9589", "two models"},
           {"kunlun1:model=R200", "R200 belongs to kunlun2"},
           {"kunlun:model=P800", "unknown model of kunlun 'P800'"},
           {"kunlun2:clusters=65536", "4194304 cores in all"},
       }) {
    EXPECT_THAT(ErrorOf(SupportOf(typed)), HasSubstr(cause));
  }
}

TEST(SupportTables, NameOnlyOpsAndDTypesOfTheRegistry) {
  for (const devices::Chip& chip : devices::AllChips()) {
    std::set<std::string_view> seen;
    for (const devices::SupportRow& row : chip.support->sourced) {
      EXPECT_TRUE(seen.insert(row.op).second) << chip.name << " repeats " << row.op;
      const OpDef* op = FindOp(row.op);
      EXPECT_TRUE(op != nullptr && (op->dtypes | row.dtypes) == op->dtypes)
          << chip.name << " lists more of " << row.op << " than the registry has";
    }
  }
}

TEST(SupportTables, AccountForEveryOpAndDTypeOfTheRegistry) {
  const JsonValue all = SupportOf("cpu")["ops"];
  ASSERT_EQ(all.size(), AllOps().size());
  for (const std::string& device : Models()) {
    const JsonValue rows = SupportOf(device)["ops"];
    ASSERT_EQ(rows.size(), all.size());
    for (size_t i = 0; i < all.size(); ++i) {
      EXPECT_EQ(rows[i]["dtypes"].size() + rows[i]["fallback_dtypes"].size(),
                all[i]["dtypes"].size());
    }
  }
}

TEST(SupportTables, FollowPaddlesLists) {
  EXPECT_EQ(RowOf("kunlun1", "uniform")["dtypes"], JsonValue({"float32"}));
  EXPECT_EQ(RowOf("kunlun2", "uniform")["dtypes"], JsonValue({"float16", "bfloat16", "float32"}));
  EXPECT_EQ(RowOf("kunlun1", "abs")["dtypes"], JsonValue({"int32", "int64", "float32"}));
  EXPECT_EQ(RowOf("kunlun2", "abs")["dtypes"], JsonValue::array({"float16", "float32"}));
  EXPECT_EQ(RowOf("kunlun2", "bernoulli")["dtypes"], JsonValue::array());
  EXPECT_EQ(RowOf("ascend950", "normal")["basis"], "sourced");
  EXPECT_EQ(RowOf("ascend950", "relu")["basis"], "assumed");
}

std::string FallbackOf(const Op& op) {
  const Outcome outcome = op.Try();
  EXPECT_EQ(outcome.status, OPL_OK) << outcome.error;
  return JsonValue::parse(outcome.description).value("fallback_reason", "");
}

Op Uniform(const char* dtype) {
  return Op("uniform").Ints("shape", {300}).Text("dtype", dtype).Seed(1).On("kunlun1");
}

TEST(Fallback, ATableMissSaysWhichOpAndWhy) {
  EXPECT_EQ(FallbackOf(Uniform("float32")), "");
  EXPECT_THAT(FallbackOf(Uniform("bfloat16")), HasSubstr("kunlun1 has no uniform for bfloat16"));
  EXPECT_THAT(Uniform("bfloat16").Strict().Refusal(OPL_UNSUPPORTED),
              AllOf(HasSubstr("no uniform for bfloat16"), HasSubstr("strict")));
}

TEST(Fallback, CastIsKeyedOnItsInput) {
  const auto cast = [](opl_dtype from, const char* to) {
    return FallbackOf(
        Op("cast").With("x", Tensor::Of(from, {2}, {1, 2})).Text("dtype", to).On("kunlun1"));
  };
  EXPECT_EQ(cast(OPL_FLOAT32, "float16"), "");
  EXPECT_THAT(cast(OPL_FLOAT16, "float32"), HasSubstr("no cast for float16"));
}

TEST(BlackList, TakesCurrentAndLegacyNames) {
  for (const char* list :
       {"uniform", "gaussian_random,uniform_random", " relu ; Uniform-Random, "}) {
    EXPECT_EQ(FallbackOf(Uniform("float32").BlackList(list)), "uniform is in the black list");
  }
  EXPECT_EQ(FallbackOf(Uniform("float32").BlackList("gaussian_random")), "");
  EXPECT_THAT(Uniform("float32").BlackList("uniform").Strict().Refusal(OPL_UNSUPPORTED),
              HasSubstr("black list"));
  ExpectFields(RowOf("kunlun2", "add", "elementwise_add"),
               {{"black_listed", true}, {"dtypes", JsonValue::array()}});
  EXPECT_EQ(RowOf("kunlun2", "conv2d_grad", "conv2d")["black_listed"], false);
}

TEST(BlackList, AMisspeltOpIsRefusedWithTheNearest) {
  EXPECT_THAT(ErrorOf(SupportOf("kunlun2", "relu,unifrom")),
              HasSubstr("in the black list: unknown op 'unifrom'; did you mean 'uniform'?"));
}

TEST(BlackList, DefaultsToTheEnvironment) {
  setenv("XPU_BLACK_LIST", "gaussian_random", 1);
  EXPECT_EQ(RowOf("kunlun2", "normal", nullptr)["black_listed"], true);
  EXPECT_EQ(RowOf("kunlun2", "normal", "")["black_listed"], false);
  setenv("XPU_BLACK_LIST", "nromal", 1);
  EXPECT_THAT(ErrorOf(SupportOf("kunlun2", nullptr)), HasSubstr("in XPU_BLACK_LIST"));
  EXPECT_EQ(SupportOf("cpu", nullptr)["device"], "cpu");
  unsetenv("XPU_BLACK_LIST");
}

}  // namespace
}  // namespace opl::test
