// Which passes oneDNN may have, and with which of its kernels. The plain kernel takes the rest.
#pragma once

#include <string_view>

#include "ops/conv/work.h"
#include "primitives/targets.h"

namespace opl::onednn {

bool IsOrdinary(const ConvPass& pass);
bool IsOrdinary(const FilterGradPass& pass);

// `kernel` is oneDNN's name for it, such as "brg_conv_fwd:avx2".
bool IsTrusted(std::string_view kernel, const ConvPass& pass, Isa isa);
bool IsTrusted(std::string_view kernel, const FilterGradPass& pass, Isa isa);

}  // namespace opl::onednn
