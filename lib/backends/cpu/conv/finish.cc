#include "backends/cpu/conv/finish.h"

#include <array>
#include <optional>

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "backends/cpu/conv/finish.cc"
#include <hwy/foreach_target.h>

#include "primitives/highway_memory-inl.h"
// Kernels follow their lanes type.
#include "primitives/activations-inl.h"
#include "primitives/cast-inl.h"

OPL_KERNELS_BEGIN
namespace {

template <class T>
using Register = Simd<T, kRegisterLanes<T>>;

// The commonest activations are only bounds, which cost no pass of their own.
template <class Real>
std::optional<std::array<Real, 2>> BoundsOf(const ConvPass& pass) {
  constexpr Real kNone = kInfinity<Real>;
  if (pass.activation == Activation::kNone) return {{-kNone, kNone}};
  if (pass.activation == Activation::kRelu && pass.alpha == 0) return {{0, kNone}};
  if (pass.activation != Activation::kClip) return std::nullopt;
  return {{static_cast<Real>(pass.alpha), static_cast<Real>(pass.beta)}};
}

template <class Real>
HWY_NOINLINE void ActivateRun(const ConvPass& pass, Real* values, int64_t count) {
  using F = Register<Real>;
  const Activation activation = pass.activation;
  const auto alpha = static_cast<Real>(pass.alpha);
  const auto beta = static_cast<Real>(pass.beta);
  for (int64_t i = 0; i < count; i += F::kLanes) {
    Store(Activate(activation, Load<F>(values + i), alpha, beta), values + i);
  }
}

// The last vector of a pixel spills into the next, which then overwrites it.
template <class Sum>
void Finish(const ConvPass& pass, const cpu::FinishInputs& inputs, int64_t pixels, void* reals) {
  using Real = FloatOf<Sum>;
  using F = Register<Real>;
  const auto* sums = static_cast<const Sum*>(inputs.sums);
  const float* factors = inputs.factors;
  const auto* bias = static_cast<const Real*>(inputs.bias);
  const auto* other = static_cast<const Real*>(inputs.other);
  auto* to = static_cast<Real*>(reals);
  const int64_t channels = pass.out.desc.shape[3];
  const bool gates = pass.gate.present();
  const F residual_factor(1 / pass.scales.residual);
  const auto bounds = BoundsOf<Real>(pass);
  const auto [low, high] = bounds.value_or(std::array{-kInfinity<Real>, kInfinity<Real>});
  for (int64_t first = 0; first < pixels * channels; first += channels) {
    for (int64_t o = 0; o < channels; o += F::kLanes) {
      F real = Convert<Real>(Load<Register<Sum>>(sums + first + o));
      if constexpr (std::is_integral_v<Sum>) real = real * Load<F>(factors + o);
      if (bias != nullptr) real = real + Load<F>(bias + o);
      if (other != nullptr) {
        const F second = Load<F>(other + first + o);
        real = gates ? Select(second > F(0), real, F(0)) : Fma(second, residual_factor, real);
      }
      Store(Clip(real, low, high), to + first + o);
    }
  }
  if (!bounds) ActivateRun(pass, to, pixels * channels);
}

// The sum leaves the rounded number in the low bits, which are all that a store keeps.
template <class Byte, class F>
OPL_KERNEL auto ByteBits(const F& x) {
  const F bounded = Clip(Select(IsNan(x), F(0), x), kLowest<Byte>, kLargest<Byte>);
  return BitCast<Wide<Byte>>(bounded + 0x1.8p23F);
}

template <class Byte>
void Quantize(const float* from, float scale, void* bytes, int64_t count) {
  using F = Register<float>;
  auto* to = static_cast<Byte*>(bytes);
  int64_t i = 0;
  for (; i + F::kLanes <= count; i += F::kLanes) {
    Store(ByteBits<Byte>(Load<F>(from + i) * scale), to + i);
  }
  StoreFirst(ByteBits<Byte>(LoadFirst<F>(from + i, count - i) * scale), to + i, count - i);
}

cpu::FinishFunction FindFinishHere(DType sums) {
  if (sums == DType::kF64) return Finish<double>;
  return sums == DType::kI32 ? Finish<int32_t> : Finish<float>;
}

cpu::QuantizeFunction FindQuantizeHere(DType bytes) {
  return bytes == DType::kU8 ? Quantize<uint8_t> : Quantize<int8_t>;
}

}  // namespace
OPL_KERNELS_END

#if HWY_ONCE
namespace opl::cpu {

FinishFunction FindFinish(Isa isa, DType sums) { return OPL_FOR_ISA(isa, FindFinishHere)(sums); }

QuantizeFunction FindQuantize(Isa isa, DType bytes) {
  return OPL_FOR_ISA(isa, FindQuantizeHere)(bytes);
}

}  // namespace opl::cpu
#endif
