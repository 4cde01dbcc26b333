#pragma once

#include "core/backend.h"
#include "oplane/context.h"

namespace opl::model {

std::shared_ptr<const Backend> MakeBackend(const opl_context_options& options);

}  // namespace opl::model
