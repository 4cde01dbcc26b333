// Picks the chip's kernel for one of our ops.
#pragma once

#include <string_view>

#include "core/call.h"
#include "devices/cann.h"

namespace opl::devices {

struct Declined {
  std::string_view kernel;
  std::string_view reason;
};

struct Choice {
  Launch launch;
  Vector<Declined> declined;
};

// `out` is the call's one output, and is not empty. Refuses a buffer that holds no tile.
Choice ChooseKernel(const Device& device, const Call& call, const TensorDesc& out);

}  // namespace opl::devices
