#include "backends/cpu/tensor/kernels.h"
#include "ops/tensor/work.h"

namespace opl::cpu {

Owned<Kernel> LowerTensor(const Lowering& lowering) {
  using enum TensorWork::Kind;
  switch (static_cast<const TensorWork&>(lowering.work).kind) {
    case kElementwise: return LowerElementwise(lowering);
    case kCast: return LowerCast(lowering);
    case kOneHot: return LowerOneHot(lowering);
    case kReduce: return LowerReduce(lowering);
    case kSoftmax: return LowerSoftmax(lowering);
    case kBatchNorm: return LowerBatchNorm(lowering);
    default: return LowerBatchNormGrad(lowering);
  }
}

}  // namespace opl::cpu
