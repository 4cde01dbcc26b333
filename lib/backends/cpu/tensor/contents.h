// Checks on what an integer tensor holds.
#pragma once

#include <cstddef>
#include <string_view>

#include "core/tensor.h"

namespace opl::cpu {

// Each refuses the first element that breaks its rule, and names its place.
void RequireNonZero(const TensorDesc& tensor, const std::byte* data, std::string_view name);
void RequireIndices(const TensorDesc& tensor, const std::byte* data, std::string_view name,
                    int64_t limit);

}  // namespace opl::cpu
