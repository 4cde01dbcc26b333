#include "ops/registry.h"

namespace opl {

std::span<const OpDef* const> ConvOps() { return {}; }

}  // namespace opl
