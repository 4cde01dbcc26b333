// Puts a pass in oneDNN's terms: images are dense with channels last, and it picks the filter's
// layout. Each call gives null unless oneDNN has a generated kernel that `isa` allows.
#pragma once

#include "backends/onednn/runtime.h"

namespace opl::onednn {

// A quantised residual is copied to the output and summed there, as only that way has a scale.
// Others are read in place, as this argument.
inline constexpr int kResidualArgument = DNNL_ARG_ATTR_MULTIPLE_POST_OP(0) | DNNL_ARG_SRC_1;
// Each output channel's factor from an integer sum to real units.
inline constexpr int kFactorsArgument = DNNL_ARG_ATTR_SCALES | DNNL_ARG_WEIGHTS;

PrimitiveDesc FindKernel(const ConvPass& pass, Isa isa);
PrimitiveDesc FindKernel(const FilterGradPass& pass, Isa isa);

// Takes a filter whose first axis is the group.
MemoryDesc DescribeFilter(const TensorDesc& filter);

}  // namespace opl::onednn
