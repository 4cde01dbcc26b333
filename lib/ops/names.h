// Finds ops, tensors and attributes by the names that callers use. Each refuses an unknown name,
// and offers the nearest.
#pragma once

#include <string_view>

#include "core/op_def.h"

namespace opl {

const OpDef& ResolveOp(std::string_view name);
size_t ResolveTensor(const OpDef& op, std::string_view name);
size_t ResolveAttribute(const OpDef& op, std::string_view name);

}  // namespace opl
