#include "backends/cpu/conv/finish.h"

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

// To nearest even, up to 2^22. Anything larger saturates a byte all the same.
template <class F>
OPL_KERNEL F RoundForByte(const F& x) {
  constexpr Lane<F> kShift = std::is_same_v<Lane<F>, float> ? 0x1.8p23 : 0x1.8p52;
  return (x + kShift) - kShift;
}

// The last vector of a pixel spills into the next, which then overwrites it.
template <class Sum>
void AddBias(const void* sums, const float* factors, const void* bias, int64_t pixels,
             int64_t channels, void* reals) {
  using Real = FloatOf<Sum>;
  using F = Register<Real>;
  const auto* from = static_cast<const Sum*>(sums);
  auto* to = static_cast<Real*>(reals);
  for (int64_t pixel = 0; pixel < pixels; ++pixel, from += channels, to += channels) {
    for (int64_t o = 0; o < channels; o += F::kLanes) {
      F real = Convert<Real>(Load<Register<Sum>>(from + o));
      if constexpr (std::is_integral_v<Sum>) real = real * Load<F>(factors + o);
      if (bias != nullptr) real = real + Load<F>(static_cast<const Real*>(bias) + o);
      Store(real, to + o);
    }
  }
}

template <class Real>
void ActivateRun(const ConvPass& pass, const void* other, int64_t count, void* reals) {
  using F = Register<Real>;
  const auto* others = static_cast<const Real*>(other);
  auto* values = static_cast<Real*>(reals);
  const bool adds = pass.residual.present();
  const bool gates = pass.gate.present();
  const bool rounds = kIntegerTypes.Has(pass.out.desc.dtype);
  const Activation activation = pass.activation;
  const auto alpha = static_cast<Real>(pass.alpha);
  const auto beta = static_cast<Real>(pass.beta);
  const F residual_factor(1 / pass.scales.residual);
  const F scale_out(pass.scales.out);
  for (int64_t i = 0; i < count; i += F::kLanes) {
    F value = Load<F>(values + i);
    if (adds) value = Fma(Load<F>(others + i), residual_factor, value);
    if (gates) value = Select(Load<F>(others + i) > F(0), value, F(0));
    value = Activate(activation, value, alpha, beta);
    Store(rounds ? RoundForByte(value * scale_out) : value, values + i);
  }
}

}  // namespace

// NOLINTBEGIN(misc-use-internal-linkage)
void QuantizeHere(const float* from, float scale, int8_t* to, int64_t count) {
  using F = Register<float>;
  int64_t i = 0;
  for (; i + F::kLanes <= count; i += F::kLanes) {
    Store(CastFor<int8_t>(RoundForByte(Load<F>(from + i) * scale)), to + i);
  }
  const F rest = LoadFirst<F>(from + i, count - i);
  StoreFirst(CastFor<int8_t>(RoundForByte(rest * scale)), to + i, count - i);
}

cpu::FinishFunctions FindFinishHere(DType sums) {
  if (sums == DType::kF64) return {AddBias<double>, ActivateRun<double>};
  return {sums == DType::kI32 ? AddBias<int32_t> : AddBias<float>, ActivateRun<float>};
}
// NOLINTEND(misc-use-internal-linkage)

OPL_KERNELS_END

#if HWY_ONCE
namespace opl::cpu {

FinishFunctions FindFinish(Isa isa, DType sums) { return OPL_FOR_ISA(isa, FindFinishHere)(sums); }

QuantizeFunction FindQuantize(Isa isa) { return OPL_FOR_ISA(isa, QuantizeHere); }

}  // namespace opl::cpu
#endif
