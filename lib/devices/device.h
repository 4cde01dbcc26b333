// A chip with its figures settled, as a device name spells it.
#pragma once

#include <string_view>

#include "core/memory.h"
#include "devices/chip.h"
#include "devices/tiling.h"

namespace opl {
class Json;
}

namespace opl::devices {

struct Device {
  const Chip* chip = nullptr;
  String name;     // The canonical spelling.
  String variant;  // Empty unless one was named.
  Figures figures;

  Platform platform() const;
};

// "ascend960pr:cores=64,ub=256K", "ascend950:soc=9599", "Ascend350_354f", "kunlun:model=R200".
Device ParseDevice(std::string_view text);

// Adds the fields that say what the device is.
void DescribeDevice(const Device& device, Json& json);

// Adds the fields of the chip's entry in the list of devices.
void DescribeChip(const Chip& chip, Json& json);

}  // namespace opl::devices
