// A launch as JSON.
#pragma once

#include "core/json.h"
#include "devices/cann.h"

namespace opl::devices {

// Adds the tiling, the use of the local buffer, the load on each core and a picture of it.
void DescribeLaunch(const Launch& launch, const Device& device, Json& json);

}  // namespace opl::devices
