#include "random/recipe.h"

#include <algorithm>

#include "core/error.h"
#include "core/json.h"
#include "core/tensor.h"
#include "core/text.h"

namespace opl {
namespace {

constexpr const RecipeBook* kBooks[] = {&kNativeBook,
                                        &kAscendBook,
                                        &kAscendTorchBook,
                                        &kTensorFlowBook,
                                        &kJaxBook,
                                        &kTorchCudaBook,
                                        &kTorchCpuBook,
                                        &kTorchCpu214Book,
                                        &kTorchStatelessBook,
                                        &kTorchStateless214Book,
                                        &kPaddleGpuBook,
                                        &kPaddleCpuBook};

struct EngineName {
  const char* name;
  Engine engine;
};
constexpr EngineName kEngines[] = {{"philox", Engine::kPhilox},
                                   {"threefry", Engine::kThreefry},
                                   {"ars", Engine::kArs},
                                   {"auto", Engine::kPhilox}};

// The most threads that a card runs at once, in blocks of 256.
struct Card {
  std::string_view name;
  int64_t threads;
};
constexpr Card kCards[] = {
    {"k80", 26624},   {"t4", 40960},        {"rtx3060", 43008}, {"rtx-a4000", 73728},
    {"l4", 89088},    {"p100", 114688},     {"a10g", 122880},   {"rtx4080-super", 122880},
    {"h20", 159744},  {"v100", 163840},     {"mi308x", 163840}, {"rtx4090d", 175104},
    {"l40", 218112},  {"l40s", 218112},     {"a100", 221184},   {"h100-pcie", 233472},
    {"h100", 270336}, {"h100-sxm", 270336}, {"h200", 270336}};

int64_t ParseCard(std::string_view book, std::string_view card) {
  if (card.empty()) {
    Invalid(
        "compat '{0}' needs a card, which decides the values of large tensors: {0}:a100, "
        "{0}:h100, {0}:threads=N, ...",
        book);
  }
  const auto [key, value] = Cut(card, '=');
  if (!SameName(key, "threads")) return FindByName(kCards, card, "card").threads;
  if (SameName(value, "unlimited")) return kMaxElements;
  const int64_t threads = ParseInteger(value, "threads", Grid::kBlockThreads, kMaxElements);
  if (threads % Grid::kBlockThreads != 0) {
    Invalid("threads is {}; it must be a multiple of {}", threads, Grid::kBlockThreads);
  }
  return threads;
}

const RecipeBook& FindBook(std::string_view spelling) {
  const auto [name, release] = Cut(spelling, '@');
  Vector<std::string_view> known;
  String releases;
  for (const RecipeBook* book : kBooks) {
    known.push_back(book->name);
    if (!SameName(Cut(book->name, '@').first, name)) continue;
    if (release.empty() || release == book->release) return *book;  // Bare names come first.
    releases += Format(" {}", book->release);
  }
  if (releases.empty()) UnknownName("compat", name, known);
  Unsupported("compat is '{}'; the releases that it can follow are:{}", spelling, releases);
}

void DescribeRule(const Rule& rule, Json& json) {
  constexpr std::string_view kEvidence[] = {"definition", "real output", "source"};
  json.Field("op", rule.op);
  json.Field("bit_exact", rule.match == Match::kBitExact);
  json.Field("evidence", kEvidence[static_cast<int>(rule.evidence)]);
  json.Key("dtypes").Array([&] {
    for (const DType dtype : kEveryDType) {
      if (rule.dtypes.Has(dtype)) json.Value(Name(dtype));
    }
  });
}

}  // namespace

Recipe Recipe::Parse(std::string_view compat, std::string_view engine) {
  Recipe recipe;
  const auto [name, card] = Cut(compat, ':');
  if (!name.empty()) recipe.book = &FindBook(name);
  if (recipe.book->needs_card) {
    recipe.max_threads = ParseCard(recipe.book->name, card);
  } else if (!card.empty()) {
    Invalid("compat is '{}'; {} takes no card", compat, recipe.book->name);
  }
  if (!Trim(engine).empty()) recipe.engine = FindByName(kEngines, engine, "engine").engine;
  if (recipe.book == &kJaxBook && recipe.engine == Engine::kThreefry) recipe.engine = {};
  if (recipe.book != &kNativeBook && recipe.engine != Engine{}) {
    Invalid("engine is '{}'; compat '{}' has an engine of its own", engine, recipe.book->name);
  }
  return recipe;
}

String Recipe::CompatName() const {
  if (!book->needs_card) return String(book->name);
  if (max_threads == kMaxElements) return Format("{}:threads=unlimited", book->name);
  const auto* card = std::ranges::find(kCards, max_threads, &Card::threads);
  return card != std::end(kCards) ? Format("{}:{}", book->name, card->name)
                                  : Format("{}:threads={}", book->name, max_threads);
}

const char* Recipe::EngineName() const { return kEngines[static_cast<int>(engine)].name; }

Program Recipe::Make(std::string_view op, DrawSpec spec) const {
  spec.engine = engine;
  spec.max_threads = max_threads;
  DTypeSet dtypes;
  for (const Rule& rule : book->rules) {
    if (rule.op != op) continue;
    if (rule.dtypes.Has(spec.dtype)) return rule.make(spec);
    dtypes = dtypes | rule.dtypes;
  }
  if (!dtypes.empty()) {
    RequireDType(Format("under compat '{}', the call", book->name), spec.dtype, dtypes,
                 OPL_UNSUPPORTED);
  }
  Unsupported("compat '{}' has no {}", book->name, op);
}

void DescribeRecipes(Json& json) {
  json.Key("recipes").Array([&] {
    for (const RecipeBook* book : kBooks) {
      json.Object([&] {
        json.Field("name", book->name);
        json.Field("release", book->release);
        json.Field("needs_card", book->needs_card);
        json.Field("serial", book->seed_rule == SeedRule::kSerial);
        json.Field("folds_in", book->fold_in != nullptr);
        json.Key("rules").Array([&] {
          for (const Rule& rule : book->rules) json.Object([&] { DescribeRule(rule, json); });
        });
      });
    }
  });
  json.Key("cards").Object([&] {
    for (const Card& card : kCards) json.Field(card.name, card.threads);
  });
}

}  // namespace opl
