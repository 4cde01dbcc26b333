#include "backends/model/black_list.h"

#include <algorithm>
#include <cstdlib>

#include "core/error.h"
#include "core/text.h"
#include "ops/names.h"

namespace opl::model {
namespace {

constexpr const char* kVariable = "XPU_BLACK_LIST";
constexpr size_t kLongestList = 1 << 16;

}  // namespace

BlackList::BlackList(const char* names) : source_(names != nullptr ? "the black list" : kVariable) {
  if (names == nullptr) names = std::getenv(kVariable);
  const std::string_view text = names != nullptr ? names : "";
  if (text.size() > kLongestList) {
    Invalid("{} has {} characters; it may have {}", source_, text.size(), kLongestList);
  }
  for (const std::string_view name : Split(text, ",; \t\r\n")) {
    try {
      if (const OpDef& op = ResolveOp(name); !Has(op)) ops_.push_back(&op);
    } catch (const Error& error) {
      Fail(error.status(), "in {}: {}", source_, error.what());
    }
  }
}

bool BlackList::Has(const OpDef& op) const { return std::ranges::find(ops_, &op) != ops_.end(); }

}  // namespace opl::model
