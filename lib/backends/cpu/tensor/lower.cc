#include "backends/cpu/backend.h"

namespace opl::cpu {

Owned<Kernel> LowerTensor(const Lowering& /*lowering*/) { Unsupported("there is no CPU kernel"); }

}  // namespace opl::cpu
