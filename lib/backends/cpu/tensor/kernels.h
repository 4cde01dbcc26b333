// One function per kind of TensorWork.
#pragma once

#include "backends/cpu/backend.h"

namespace opl::cpu {

Owned<Kernel> LowerElementwise(const Lowering& lowering);
Owned<Kernel> LowerCast(const Lowering& lowering);
Owned<Kernel> LowerOneHot(const Lowering& lowering);
Owned<Kernel> LowerReduce(const Lowering& lowering);
Owned<Kernel> LowerSoftmax(const Lowering& lowering);
Owned<Kernel> LowerBatchNorm(const Lowering& lowering);
Owned<Kernel> LowerBatchNormGrad(const Lowering& lowering);

}  // namespace opl::cpu
