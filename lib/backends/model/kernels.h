// The ways in which a model runs the CPU's kernel.
#pragma once

#include "core/backend.h"
#include "devices/device.h"

namespace opl::model {

struct Lowered {
  const devices::Device& device;  // Outlives the kernel.
  const Call& call;               // Does not.
  Owned<Kernel> host;
};

// Runs it untouched, and says why.
Owned<Kernel> MakeFallbackKernel(Lowered lowered, String reason);

// Runs it by the chip's tiling if it can make its output in stretches, and otherwise whole.
Owned<Kernel> MakeChipKernel(Lowered lowered, const Workers& workers);

}  // namespace opl::model
