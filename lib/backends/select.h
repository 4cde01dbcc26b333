#pragma once

#include <memory>

#include "core/backend.h"
#include "oplane/context.h"

namespace opl {

// The back end for `options.device`.
std::shared_ptr<const Backend> SelectBackend(const opl_context_options& options);

}  // namespace opl
