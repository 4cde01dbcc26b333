#include "ops/registry.h"

namespace opl {

std::span<const OpDef* const> TensorOps() { return {}; }

}  // namespace opl
