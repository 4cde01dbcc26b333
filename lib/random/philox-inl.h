// Philox4x32-10 (Salmon, Moraes, Dror and Shaw, 2011).
#if defined(OPL_RANDOM_PHILOX_INL_H) == defined(HWY_TARGET_TOGGLE)
#ifdef OPL_RANDOM_PHILOX_INL_H
#undef OPL_RANDOM_PHILOX_INL_H
#else
#define OPL_RANDOM_PHILOX_INL_H
#endif

#include "primitives/lane_types.h"

OPL_KERNELS_BEGIN

// Each 32-bit word sits in the low half of a 64-bit lane, whose high half is ignored. A half round
// is then one widening multiply, one shuffle and one three-way xor. Where a counter word is the
// same in every lane, the compiler lifts the work that depends only on it out of the loop.
template <class U64>
OPL_KERNEL Group<U64, 4> PhiloxWords(uint64_t key, Group<U64, 4> x) {
  U64 key0(key);
  U64 key1(key >> 32);
  OPL_UNROLL
  for (int round = 0; round < 10; ++round) {
    // One register at a time, which mixes the kinds of instruction evenly.
    OPL_UNROLL
    for (int i = 0; i < kRegisters<U64>; ++i) {
      const auto first = MulLowHalves(RegisterOf(x[0], i), 0xD2511F53);
      const auto second = MulLowHalves(RegisterOf(x[2], i), 0xCD9E8D57);
      SetRegister(x[2], i, Xor3(SwapHalves(first), RegisterOf(x[3], i), RegisterOf(key1, 0)));
      SetRegister(x[0], i, Xor3(SwapHalves(second), RegisterOf(x[1], i), RegisterOf(key0, 0)));
      SetRegister(x[1], i, second);
      SetRegister(x[3], i, first);
    }
    key0 = key0 + U64(0x9E3779B9);
    key1 = key1 + U64(0xBB67AE85);
  }
  return x;
}

// The block as two 64-bit numbers: w0 + 2^32 w1, and w2 + 2^32 w3.
template <class U64>
OPL_KERNEL Group<U64, 2> PhiloxPairs(uint64_t key, const Group<U64, 4>& counter) {
  const Group<U64, 4> words = PhiloxWords(key, counter);
  return {JoinLowHalves(words[0], words[1]), JoinLowHalves(words[2], words[3])};
}

OPL_KERNELS_END

#endif
