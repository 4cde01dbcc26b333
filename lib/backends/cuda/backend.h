#pragma once

#include <string_view>

#include "core/backend.h"

namespace opl::cuda {

// `ordinal` is what follows "cuda:", and may be empty.
std::shared_ptr<const Backend> MakeBackend(std::string_view ordinal);

}  // namespace opl::cuda
