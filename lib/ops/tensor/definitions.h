// The definitions that list.cc gathers.
#pragma once

#include <span>

#include "core/op_def.h"

namespace opl {

inline constexpr size_t kMaxElementwiseOps = 128;

std::span<const OpDef> ElementwiseDefs();

extern const OpDef kCastOp, kOneHotOp;
extern const OpDef kSumOp, kMeanOp, kMaxOp, kMinOp, kSoftmaxOp;
extern const OpDef kBatchNormOp, kBatchNormGradOp;

}  // namespace opl
