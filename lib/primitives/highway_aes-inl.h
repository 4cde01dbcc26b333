// One round of AES on SIMD lanes. scalar_aes.h defines it.
#if defined(OPL_PRIMITIVES_HIGHWAY_AES_INL_H) == defined(HWY_TARGET_TOGGLE)
#ifdef OPL_PRIMITIVES_HIGHWAY_AES_INL_H
#undef OPL_PRIMITIVES_HIGHWAY_AES_INL_H
#else
#define OPL_PRIMITIVES_HIGHWAY_AES_INL_H
#endif

#include "primitives/highway_lanes-inl.h"

OPL_KERNELS_BEGIN

// Without the instructions a round is long, and inlining each takes minutes to compile.
template <bool kLast, class Register>
#if HWY_TARGET & (HWY_SSE2 | HWY_NEON_WITHOUT_AES)
HWY_NOINLINE
#else
OPL_KERNEL
#endif
    Register AesRoundOnRegister(Register blocks, Register keys) {
  const hn::DFromV<Register> d;
  const hn::Repartition<uint8_t, decltype(d)> bytes;
#if HWY_TARGET == HWY_AVX2  // Highway has no target for AVX2 with VAES. The caller checks for it.
  if constexpr (kLast) {    // NOLINT(bugprone-branch-clone): it cannot read assembly.
    asm("vaesenclast %1, %0, %0" : "+x"(blocks.raw) : "xm"(keys.raw));
  } else {
    asm("vaesenc %1, %0, %0" : "+x"(blocks.raw) : "xm"(keys.raw));
  }
  return blocks;
#endif
  if constexpr (kLast) {
    return hn::BitCast(d, hn::AESLastRound(hn::BitCast(bytes, blocks), hn::BitCast(bytes, keys)));
  } else {
    return hn::BitCast(d, hn::AESRound(hn::BitCast(bytes, blocks), hn::BitCast(bytes, keys)));
  }
}

template <bool kLast, int N>
OPL_KERNEL Group<Simd<uint64_t, N>, 2> AesRound(Group<Simd<uint64_t, N>, 2> blocks,
                                                const Group<Simd<uint64_t, N>, 2>& keys) {
  constexpr int kParts = Simd<uint64_t, N>::kParts;
  OPL_UNROLL
  for (int i = 0; i < 2 * kParts; ++i) {
    auto& part = blocks[i / kParts].part[i % kParts];
    part = AesRoundOnRegister<kLast>(part, keys[i / kParts].part[i % kParts]);
  }
  return blocks;
}

OPL_KERNELS_END

#endif
