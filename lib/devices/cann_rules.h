// The tiling rules of CANN's V2 and V3 random kernels.
#pragma once

#include "core/dtype.h"
#include "devices/chip.h"
#include "devices/tiling.h"

namespace opl::devices {

// Five float32 buffers, whatever the output's type.
constexpr LinearRule NormalV2Rule(const CannArch& arch) {
  return {.core_multiple = arch.normal_v2_core_multiple,
          .tile_multiple = arch.normal_v2_tile_multiple,
          .bytes_per_element = 20,
          .reserved_bytes = 8192,
          .rounds_tile_up = arch.normal_v2_rounds_up};
}

// Five float32 buffers, and one for each of mean and std that has more than one element.
constexpr LinearRule NormalV3Rule(const CannArch& arch, int whole_parameters) {
  return {.core_multiple = arch.normal_v3_core_multiple,
          .tile_multiple = 32,
          .bytes_per_element = 20 + 4 * whole_parameters};
}

// One buffer of random words and two of output.
constexpr int64_t UniformBytes(DType dtype) { return 4 + 2 * SizeOf(dtype); }

constexpr LinearRule UniformV2Rule(DType dtype) {
  return {.core_multiple = 512 / SizeOf(dtype),
          .tile_multiple = 32 / SizeOf(dtype),
          .bytes_per_element = UniformBytes(dtype),
          .rounds_tile_up = true};
}

constexpr LinearRule UniformV3Rule(DType dtype) {
  return {.core_multiple = 512, .tile_multiple = 32, .bytes_per_element = UniformBytes(dtype)};
}

}  // namespace opl::devices
