// Each fault named here was found in oneDNN 3.13, by comparing random cases with a plain loop.
#include "backends/onednn/trust.h"

namespace opl::onednn {
namespace {

bool Has(std::string_view kernel, std::string_view part) {
  return kernel.find(part) != std::string_view::npos;
}

bool UsesAny(std::string_view kernel, std::initializer_list<std::string_view> instructions) {
  const std::string_view isa = kernel.substr(kernel.find(':') + 1);
  return std::ranges::any_of(instructions, [isa](auto name) { return Has(isa, name); });
}

bool IsOrdinary(const ConvAxis& axis) {
  // Its kernels use 32-bit offsets and unroll over taps. Real networks stay far below these bounds.
  if (axis.in > (1 << 20) || std::max({axis.taps, axis.stride, axis.dilation}) > 64) return false;
  // Fault: wrong sums and stray writes on some images smaller than the filter or the stride.
  if (axis.in < std::max(axis.reach(), axis.stride)) return false;
  // Fault: wrong sums when a padded row ends well past its last window.
  const int64_t unread = axis.before + axis.in - (axis.out - 1) * axis.stride - axis.reach();
  if (axis.before > 0 && unread > 1) return false;
  return std::max(axis.before, axis.after) < axis.reach();
}

bool IsOrdinary(const ConvShape& shape, const TensorDesc& x, const TensorDesc& w,
                const TensorDesc& out) {
  constexpr DTypeSet kTypes{DType::kF32, DType::kBF16, DType::kI8, DType::kU8};
  constexpr int64_t kMaxCount = int64_t{1} << 28;
  // Fault: wrong sums and stray writes for a 1x1 filter under unequal strides.
  if (shape.taps() == 1 && shape.rows.stride != shape.columns.stride) return false;
  return kTypes.Has(x.dtype) && IsOrdinary(shape.rows) && IsOrdinary(shape.columns) &&
         x.count > 0 && w.count > 0 &&
         std::max({x.count / shape.batch, out.count / shape.batch, w.count}) <= kMaxCount &&
         std::max(x.count, out.count) <= INT32_MAX;
}

// Without VNNI, pairs of byte products are added in 16 bits, which saturate. The depthwise kernels
// have no such pairs.
bool HasInstructionsFor(std::string_view kernel, DType dtype, const ConvShape& shape) {
  if (dtype == DType::kF32 || UsesAny(kernel, {"bf16", "fp16", "amx", "avx10", "vnni_2"})) {
    return true;
  }
  const bool depthwise = shape.groups > 1 && shape.in_channels == 1 && shape.out_channels == 1;
  return dtype != DType::kBF16 && (UsesAny(kernel, {"vnni"}) || (depthwise && dtype == DType::kU8));
}

// oneDNN's own limit on instructions is process-wide, so ours goes by the kernels' names.
bool IsFastAndAllowed(std::string_view kernel, Isa isa) {
  if (Has(kernel, "ref") || Has(kernel, "gemm:")) return false;
  if (!HWY_ARCH_X86 || (isa.targets & HWY_AVX3) != 0) return true;
  return (isa.targets & HWY_AVX2) != 0 && UsesAny(kernel, {"avx2"});
}

}  // namespace

bool IsOrdinary(const ConvPass& pass) {
  return !pass.relu_input && !pass.gate.present() &&
         IsOrdinary(pass.shape, pass.x.desc, pass.w.desc, pass.out.desc);
}

bool IsOrdinary(const FilterGradPass& pass) {
  return !pass.relu_input &&
         IsOrdinary(pass.shape, pass.x.desc, pass.w_grad.desc, pass.out_grad.desc);
}

bool IsTrusted(std::string_view kernel, const ConvPass& pass, Isa isa) {
  const DType dtype = pass.x.desc.dtype;
  // Fault: wrong sums beside the padding, for a signed x in groups.
  if (Has(kernel, "brg_conv") && dtype == DType::kI8 && pass.shape.groups > 1) return false;
  // Fault: the 14th pixel of a row gets a wrong residual.
  if (Has(kernel, "jit_uni_int8") && pass.residual.present()) return false;
  // Fault: a wrong input gradient for some channel counts.
  if (Has(kernel, "jit_bf16_1x1") && pass.transposed) return false;
  return IsFastAndAllowed(kernel, isa) && HasInstructionsFor(kernel, dtype, pass.shape);
}

bool IsTrusted(std::string_view kernel, const FilterGradPass& pass, Isa isa) {
  // Fault: wrong sums under a stride, with few input channels.
  if (Has(kernel, "jit_1x1:avx2") && pass.shape.rows.stride > 1) return false;
  // Fault: wrong sums under a vertical dilation.
  if (Has(kernel, "jit_bf16") && pass.shape.rows.dilation > 1) return false;
  return IsFastAndAllowed(kernel, isa) && HasInstructionsFor(kernel, pass.x.desc.dtype, pass.shape);
}

}  // namespace opl::onednn
