// Explains one of CANN's kernels, called by its own name with its own arguments.
#pragma once

#include <span>
#include <string_view>

#include "core/backend.h"
#include "core/json.h"
#include "oplane/plan.h"

namespace opl::model {

// Whether the name starts as those of CANN's kernels do. None of our ops' does.
bool LooksLikeCannKernel(std::string_view name);

// Adds the fields of the kernel's launch on `backend`, which must be an Ascend model.
void ExplainCann(std::string_view name, const Backend& backend,
                 std::span<const opl_attribute> attributes, Json& json);

}  // namespace opl::model
