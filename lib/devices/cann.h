// CANN's random kernels: what each accepts, and the launch that its tiling gives.
#pragma once

#include <optional>
#include <span>
#include <string_view>

#include "devices/device.h"
#include "devices/tiling.h"

namespace opl::devices {

enum class CannGeneration : uint8_t { kSimt, kV3, kV2 };

struct CannKernel {
  std::string_view name;
  std::string_view op;  // Ours.
  CannGeneration generation;
  std::string_view arguments;  // Those of CannArguments that it reads, beyond dtype and count.
};

// In the order of preference.
std::span<const CannKernel> CannKernels();

// The names are CANN's.
struct CannArguments {
  DType dtype = DType::kF32;
  int64_t count = 0;
  int64_t alg = 1;
  int64_t mean_numel = 1;
  int64_t std_numel = 1;
  int64_t kernel_mode = 0;
  double from = 0;
  double to = 1;
  DType shape_dtype = DType::kI64;
};

struct CannLaunch {
  int tiling_key = 100;
  int64_t workspace_bytes = 0;
  std::optional<int64_t> kernel_mode;
  std::optional<std::pair<float, float>> bounds;
};

// A kernel and its tiling.
struct Launch {
  std::string_view kernel;
  Basis basis = Basis::kSourced;
  Tiling tiling;
  std::optional<CannLaunch> cann;
};

bool IsRegistered(const CannKernel& kernel, const CannArch& arch);

// Refuses what the kernel's own tiling refuses, and the degenerate plans that it lets through.
Launch TileCann(const CannKernel& kernel, const Device& device, const CannArguments& arguments);

}  // namespace opl::devices
