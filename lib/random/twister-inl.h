// MT19937 and MT19937-64 (Matsumoto and Nishimura), chosen by the width of the lanes.
#if defined(OPL_RANDOM_TWISTER_INL_H) == defined(HWY_TARGET_TOGGLE)
#ifdef OPL_RANDOM_TWISTER_INL_H
#undef OPL_RANDOM_TWISTER_INL_H
#else
#define OPL_RANDOM_TWISTER_INL_H
#endif

#include "primitives/lane_types.h"
#include "random/twister.h"

OPL_KERNELS_BEGIN

// Replaces every word of the state. A word depends on none that is less than 156 places back.
template <class U>
OPL_KERNEL void Twist(Lane<U>* x) {
  using Word = Lane<U>;
  constexpr bool kWide = sizeof(Word) == 8;
  constexpr int kCount = Twister::kBytes / sizeof(Word);
  constexpr int kMiddle = kWide ? 156 : 397;
  constexpr auto kMatrix = static_cast<Word>(kWide ? 0xB5026F5AA96619E9 : 0x9908B0DF);
  constexpr Word kLow = 0x7FFFFFFF;
  static_assert(kCount % kLanes<U> == 0 && kLanes<U> * sizeof(Word) <= Twister::kPadding);
  for (int i = 0; i < kCount; i += kLanes<U>) {
    const U joined = (Load<U>(x + i) & ~kLow) | (Load<U>(x + i + 1) & kLow);
    const U middle = Load<U>(x + (i + kMiddle < kCount ? i + kMiddle : i + kMiddle - kCount));
    const U next = Xor3(middle, joined >> 1, (U(0) - (joined & Word{1})) & kMatrix);
    Store(next, x + i);
    if (i == 0) Store(next, x + kCount);  // Loads that wrap around find it there.
  }
}

template <class U>
OPL_KERNEL U Temper(U y) {
  if constexpr (sizeof(Lane<U>) == 8) {
    y = y ^ (y >> 29 & uint64_t{0x5555555555555555});
    y = y ^ (y << 17 & uint64_t{0x71D67FFFEDA60000});
    y = y ^ (y << 37 & uint64_t{0xFFF7EEE000000000});
    return y ^ y >> 43;
  } else {
    y = y ^ y >> 11;
    y = y ^ (y << 7 & 0x9D2C5680U);
    y = y ^ (y << 15 & 0xEFC60000U);
    return y ^ y >> 18;
  }
}

OPL_KERNELS_END

#endif
