#include <algorithm>

#include "backends/cpu/random/kernels.h"

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "backends/cpu/random/serial_kernels.cc"
#include <hwy/foreach_target.h>

#include "primitives/highway_memory-inl.h"
// Kernels follow their lanes type.
#include "primitives/cast-inl.h"
#include "random/compat/draws-inl.h"
#include "random/twister-inl.h"

OPL_KERNELS_BEGIN
namespace {

template <class Word>
void ReadTwister(Twister& twister, void* to, int bytes) {
  using U = Simd<Word, kRegisterLanes<Word>>;
  constexpr int kSize = sizeof(Word);
  auto* state = reinterpret_cast<Word*>(twister.words);
  auto* out = static_cast<Word*>(to);
  while (bytes > 0) {
    if (twister.used_bytes == Twister::kBytes) {
      Twist<U>(state);
      twister.used_bytes = 0;
    }
    const int count = std::min(bytes, Twister::kBytes - twister.used_bytes) / kSize;
    const Word* from = state + twister.used_bytes / kSize;
    for (int i = 0; i < count; i += U::kLanes) Store(Temper(Load<U>(from + i)), out + i);
    out += count;
    bytes -= count * kSize;
    twister.used_bytes += count * kSize;
  }
}

// Slots j and j + 8 of a group give the radius and the angle, and receive the cosine and the sine.
// In a 16-bit type, every operation rounds to it.
template <class T, bool kRounds>
void TorchNormalGroups(DType precision, void* values, int count) {
  using U = Simd<UnsignedOf<T>, 8>;
  using F = Simd<T, 8>;
  const int digits = kRounds ? (precision == DType::kF16 ? 11 : 8) : kFractionBits<T> + 1;
  const U mask((UnsignedOf<T>{1} << digits) - 1);
  const F unit(1 / static_cast<T>(uint64_t{1} << digits));
  const auto* words = static_cast<const UnsignedOf<T>*>(values);
  for (int i = 0; i < count; i += 16) {
    const F log = Log(T{1} - SignedToFloat(HighFirst(Load<U>(words + i)) & mask) * unit);
    const F turns = SignedToFloat(HighFirst(Load<U>(words + i + 8)) & mask) * unit;
    SineCosine<F> z;
    if constexpr (kRounds) {
      const F radius = RoundAs(precision, Sqrt(RoundAs(precision, log) * T{-2}));
      z = SinCos(RoundAs(precision, turns * kTwoPi<T>), F(1));
      z = {radius * RoundAs(precision, z.sine), radius * RoundAs(precision, z.cosine)};
    } else {
      z = SinCos(turns * kTwoPi<T>, Sqrt(log * T{-2}));
    }
    Store(z.cosine, static_cast<T*>(values) + i);
    Store(z.sine, static_cast<T*>(values) + i + 8);
  }
}

void TorchNormals(DType precision, void* values, int count) {
  if (precision == DType::kF64) return TorchNormalGroups<double, false>(precision, values, count);
  if (precision == DType::kF32) return TorchNormalGroups<float, false>(precision, values, count);
  TorchNormalGroups<float, true>(precision, values, count);
}

constexpr cpu::SerialKernels kSerialKernels{ReadTwister<uint32_t>, ReadTwister<uint64_t>,
                                            TorchNormals};

}  // namespace

const cpu::SerialKernels* FindSerialKernelsHere() { return &kSerialKernels; }

OPL_KERNELS_END

#if HWY_ONCE
namespace opl::cpu {

const SerialKernels& FindSerialKernels(Isa isa) {
  return *OPL_FOR_ISA(isa, FindSerialKernelsHere)();
}

}  // namespace opl::cpu
#endif
