#include <algorithm>
#include <array>

#include "ops/registry.h"
#include "ops/tensor/definitions.h"

namespace opl {
namespace {

constexpr const OpDef* kOthers[] = {&kCastOp, &kOneHotOp,  &kSumOp,       &kMeanOp,         &kMaxOp,
                                    &kMinOp,  &kSoftmaxOp, &kBatchNormOp, &kBatchNormGradOp};

}  // namespace

std::span<const OpDef* const> TensorOps() {
  static const auto kAll = [] {
    std::array<const OpDef*, std::size(kOthers) + kMaxElementwiseOps> all{};
    auto next = std::ranges::copy(kOthers, all.begin()).out;
    for (const OpDef& op : ElementwiseDefs()) *next++ = &op;
    return all;
  }();
  return {kAll.data(), std::size(kOthers) + ElementwiseDefs().size()};
}

}  // namespace opl
