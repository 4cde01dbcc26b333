#include "core/error.h"
#include "ops/random/common.h"
#include "ops/registry.h"
namespace opl {
namespace {
using enum AttributeType;
Owned<Work> Todo(Call&) { Unsupported("no kernel"); }
constexpr TensorSpec kNT[] = {
    {"mean", Role::kInput, "Replaces the attribute. Broadcasts to out.", true},
    {"std", Role::kInput, "Replaces the attribute. Broadcasts to out.", true},
    kDrawsTensor};
constexpr auto kNA =
    Join(kFillAttributes, {{"mean", kFloat, "The mean."},
                           {"std", kFloat, "The standard deviation, 0 or more.", 1},
                           kOpSeedAttribute});
constexpr OpDef kNormal{"normal",
                        "Draws from a normal distribution.",
                        Family::kRandom,
                        kNT,
                        kNA,
                        "shape, mean, std",
                        "out",
                        kFloatTypes,
                        true,
                        Todo};
constexpr auto kUA = Join(
    kFillAttributes, {{"low", kFloat, "The least value."},
                      {"high", kFloat, "The bound that values stay below.", 1},
                      kOpSeedAttribute,
                      {"diag_num", kInt, "How many elements to overwrite with diag_val."},
                      {"diag_step", kInt, "How many elements lie between two overwritten ones."},
                      {"diag_val", kFloat, "The value that overwrites them.", 1}});
constexpr OpDef kUniform{"uniform",
                         "Draws uniformly from [low, high).",
                         Family::kRandom,
                         kOnlyDraws,
                         kUA,
                         "shape, low, high",
                         "out",
                         kFloatTypes,
                         true,
                         Todo};
constexpr OpDef kBits{"bits",     "Draws raw bits.", Family::kRandom,
                      kOnlyDraws, kFillAttributes,   "shape",
                      "out",      kIntegerTypes,     true,
                      Todo};
constexpr auto kRA =
    Join(kFillAttributes, {{"low", kInt, "The least value.", 0, true},
                           {"high", kInt, "One more than the greatest value.", 0, true}});
constexpr OpDef kRandint{"randint",
                         "Draws integers from [low, high).",
                         Family::kRandom,
                         kOnlyDraws,
                         kRA,
                         "shape, low, high",
                         "out",
                         kIntegerTypes,
                         true,
                         Todo};
constexpr TensorSpec kBT[] = {
    {"p", Role::kInput, "Replaces the attribute. Broadcasts to out.", true}, kDrawsTensor};
constexpr auto kBA = Join(kFillAttributes, {{"p", kFloat, "The chance of a 1, in [0, 1].", 0.5}});
constexpr OpDef kBernoulli{"bernoulli",
                           "Draws 1 with probability p, else 0.",
                           Family::kRandom,
                           kBT,
                           kBA,
                           "shape, p",
                           "out",
                           kAllTypes,
                           true,
                           Todo};
constexpr auto kTA =
    Join(kFillAttributes, {{"low", kFloat, "The lower bound, in output units.", 0, true},
                           {"high", kFloat, "The upper bound, in output units.", 0, true},
                           {"mean", kFloat, "The mean before truncation."},
                           {"std", kFloat, "The standard deviation before truncation.", 1}});
constexpr OpDef kTrunc{"truncated_normal",
                       "Draws from a normal distribution cut to (low, high).",
                       Family::kRandom,
                       kOnlyDraws,
                       kTA,
                       "shape, low, high, mean, std",
                       "out",
                       kFloatTypes,
                       true,
                       Todo};
constexpr auto kEA =
    Join(kFillAttributes, {{"rate", kFloat, "The inverse of the mean, above 0.", 1}});
constexpr OpDef kExp{"exponential",
                     "Draws from an exponential distribution.",
                     Family::kRandom,
                     kOnlyDraws,
                     kEA,
                     "shape, rate",
                     "out",
                     kFloatTypes,
                     true,
                     Todo};
constexpr auto kGA = Join(kFillAttributes, {{"location", kFloat, "The mode."},
                                            {"scale", kFloat, "The scale, 0 or more.", 1}});
constexpr OpDef kGumbel{"gumbel",
                        "Draws from a Gumbel distribution.",
                        Family::kRandom,
                        kOnlyDraws,
                        kGA,
                        "shape, location, scale",
                        "out",
                        kFloatTypes,
                        true,
                        Todo};
constexpr TensorSpec kDT[] = {{"x", Role::kInput, "The data."},
                              {"out", Role::kOutput, "The result. It may be x itself."},
                              {"mask", Role::kOutput, "Packed bits.", true}};
constexpr AttributeSpec kDA[] = {{"p", kFloat, "The chance of dropping an element.", 0, true},
                                 kFullShapeAttribute,
                                 kCompatAttribute,
                                 kEngineAttribute,
                                 kWindowStartAttribute,
                                 kWindowSizeAttribute};
constexpr OpDef kDropout{"dropout",
                         "Zeroes elements with probability p, and scales the rest by 1 / (1 - p).",
                         Family::kRandom,
                         kDT,
                         kDA,
                         "x, p",
                         "x",
                         kFloatTypes,
                         true,
                         Todo};
constexpr TensorSpec kDGT[] = {{"out_grad", Role::kInput, "The gradient of dropout's result."},
                               {"mask", Role::kInput, "Dropout's mask."},
                               {"x_grad", Role::kOutput, "The gradient of its input."}};
constexpr AttributeSpec kDGA[] = {{"p", kFloat, "The chance of dropping an element.", 0, true},
                                  kCompatAttribute};
constexpr OpDef kDropoutGrad{"dropout_grad",
                             "The gradient of dropout.",
                             Family::kRandom,
                             kDGT,
                             kDGA,
                             "out_grad, mask, p",
                             "out_grad",
                             kFloatTypes,
                             false,
                             Todo};
constexpr AttributeSpec kPA[] = {{"n", kInt, "How many numbers to shuffle.", 0, true},
                                 kDTypeAttribute,
                                 kCompatAttribute,
                                 kEngineAttribute,
                                 kWindowStartAttribute,
                                 kWindowSizeAttribute};
constexpr OpDef kRandperm{"randperm",
                          "Draws a permutation of 0 to n - 1.",
                          Family::kRandom,
                          kOnlyDraws,
                          kPA,
                          "n",
                          "out",
                          {DType::kI32, DType::kI64},
                          true,
                          Todo};
constexpr TensorSpec kMT[] = {{"weights", Role::kInput, "One row, or a batch of rows."},
                              kDrawsTensor};
constexpr AttributeSpec kMA[] = {{"num_samples", kInt, "Draws per row.", 1},
                                 {"replacement", kBool, "Whether a category can come again."},
                                 {"logits", kBool, "Whether the weights are logarithms."},
                                 kDTypeAttribute,
                                 kFullShapeAttribute,
                                 kCompatAttribute,
                                 kEngineAttribute,
                                 kWindowStartAttribute,
                                 kWindowSizeAttribute};
constexpr OpDef kMultinomial{"multinomial",
                             "Draws category indices by weight.",
                             Family::kRandom,
                             kMT,
                             kMA,
                             "weights, num_samples",
                             "weights",
                             kFloatTypes,
                             true,
                             Todo};
constexpr const OpDef* kOps[] = {&kNormal,    &kUniform,     &kBits,     &kRandint,
                                 &kBernoulli, &kTrunc,       &kExp,      &kGumbel,
                                 &kDropout,   &kDropoutGrad, &kRandperm, &kMultinomial};
}  // namespace
std::span<const OpDef* const> RandomOps() { return kOps; }
}  // namespace opl
