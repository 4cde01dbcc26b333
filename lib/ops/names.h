// Finds ops, tensors and attributes by the names that callers use: ours, in any case and with any
// separators, or Paddle's. Each refuses an unknown name, and offers the nearest.
#pragma once

#include <string_view>

#include "core/op_def.h"
#include "ops/legacy_names.h"

namespace opl {

const OpDef& ResolveOp(std::string_view name);
size_t ResolveTensor(const OpDef& op, std::string_view name);

struct ResolvedAttribute {
  size_t index = 0;
  const LegacyName* rule = nullptr;  // Set instead, for an attribute that only Paddle has.
};

ResolvedAttribute ResolveAttribute(const OpDef& op, std::string_view name);

}  // namespace opl
