#include "devices/cann.h"

#include <cfloat>

#include "core/error.h"
#include "devices/cann_rules.h"
#include "devices/simt.h"

namespace opl::devices {
namespace {

using enum CannGeneration;

constexpr CannKernel kKernels[] = {
    {"StatelessNormal", "normal", kSimt, "shape_dtype"},
    {"StatelessRandomNormalV3", "normal", kV3, "mean_numel, std_numel"},
    {"StatelessRandomNormalV2", "normal", kV2, "alg"},
    {"StatelessUniform", "uniform", kSimt, "from, to, shape_dtype"},
    {"StatelessRandomUniformV3", "uniform", kV3, "kernel_mode"},
    {"StatelessRandomUniformV2", "uniform", kV2, "alg"},
};

// A kernel, as TileCann was asked for it.
struct Asked {
  bool normal;
  const CannArch& arch;
  Platform platform;
  const CannArguments& arguments;
};

Tiling TileV2(const Asked& asked, CannLaunch& launch) {
  const CannArguments& arguments = asked.arguments;
  if (arguments.alg != 1 && arguments.alg != 3) {
    Invalid("alg is {}; it must be 1 (Philox) or 3 (automatic)", arguments.alg);
  }
  const DType dtype = arguments.dtype;
  launch.tiling_key = dtype == DType::kF32 ? 101 : dtype == DType::kF16 ? 102 : 103;
  launch.workspace_bytes = int64_t{16} << 20;
  return TileLinear(arguments.count, asked.platform,
                    asked.normal ? NormalV2Rule(asked.arch) : UniformV2Rule(dtype));
}

bool IsWhole(std::string_view name, int64_t numel, int64_t count) {
  if (numel != 1 && numel != count) {
    Invalid("{} is {}; it must be 1 or the output's {}", name, numel, count);
  }
  return numel > 1;
}

Tiling TileV3(const Asked& asked, CannLaunch& launch) {
  const CannArguments& arguments = asked.arguments;
  if (!asked.normal) {
    if (arguments.kernel_mode < 0) {
      Invalid("kernel_mode is {}; it must be 0 or more", arguments.kernel_mode);
    }
    launch.kernel_mode = arguments.kernel_mode;
    return TileLinear(arguments.count, asked.platform, UniformV3Rule(arguments.dtype));
  }
  const int means = IsWhole("mean_numel", arguments.mean_numel, arguments.count) ? 1 : 0;
  const int stds = IsWhole("std_numel", arguments.std_numel, arguments.count) ? 1 : 0;
  launch.kernel_mode = (1 - means) + 2 * (1 - stds);
  return TileLinear(arguments.count, asked.platform, NormalV3Rule(asked.arch, means + stds));
}

Tiling TileGrid(const Asked& asked, CannLaunch& launch) {
  const CannArguments& arguments = asked.arguments;
  RequireDType("the shape input", arguments.shape_dtype, {DType::kI64});
  if (!asked.normal) {
    if (!(arguments.from >= -FLT_MAX && arguments.from <= arguments.to &&
          arguments.to <= FLT_MAX)) {
      Invalid("from is {} and to is {}; they must be finite in float32, and in order",
              arguments.from, arguments.to);
    }
    launch.bounds = {static_cast<float>(arguments.from), static_cast<float>(arguments.to)};
  }
  return TileSimt(arguments.count, SizeOf(arguments.dtype), asked.platform,
                  asked.normal ? 512 : 256);
}

}  // namespace

std::span<const CannKernel> CannKernels() { return kKernels; }

bool IsRegistered(const CannKernel& kernel, const CannArch& arch) {
  return arch.has_uniform_v3 || kernel.op != "uniform" || kernel.generation != kV3;
}

Launch TileCann(const CannKernel& kernel, const Device& device, const CannArguments& arguments) {
  const CannArch* arch = device.chip->cann;
  if (arch == nullptr || !IsRegistered(kernel, *arch)) {
    Unsupported("CANN does not register {} for {}", kernel.name, device.chip->name);
  }
  RequireDType("the output", arguments.dtype, kHalfTypes | DTypeSet{DType::kF32}, OPL_UNSUPPORTED);
  const Asked asked{kernel.op == "normal", *arch, device.platform(), arguments};
  const auto tile = kernel.generation == kV2   ? TileV2
                    : kernel.generation == kV3 ? TileV3
                                               : TileGrid;
  Launch launch{.kernel = kernel.name};
  if (!asked.normal && kernel.generation == kV2) launch.basis = arch->uniform_v2;
  launch.tiling = tile(asked, launch.cann.emplace());
  return launch;
}

}  // namespace opl::devices
