#pragma once

#include <string_view>

#include "core/backend.h"

namespace opl::cuda {

// `ordinal` is what follows "cuda:", and may be empty.
std::shared_ptr<const Backend> MakeBackend(std::string_view ordinal);

// An op that has a kernel has one for each of its dtypes.
inline bool HasKernel(const OpDef& op) {
  return op.family != Family::kConv && !op.name.starts_with("batch_norm");
}

}  // namespace opl::cuda
