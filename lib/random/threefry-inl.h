// Threefry4x32-20 and Threefry2x32-20 (Salmon, Moraes, Dror and Shaw, 2011).
#if defined(OPL_RANDOM_THREEFRY_INL_H) == defined(HWY_TARGET_TOGGLE)
#ifdef OPL_RANDOM_THREEFRY_INL_H
#undef OPL_RANDOM_THREEFRY_INL_H
#else
#define OPL_RANDOM_THREEFRY_INL_H
#endif

#include "primitives/lane_types.h"

OPL_KERNELS_BEGIN

inline constexpr uint32_t kThreefryParity = 0x1BD11BDA;

// One round per rotation, on one pair of words.
template <int... kRotations, class U32>
OPL_KERNEL void Mix(U32& a, U32& b) {
  ((a = a + b, b = RotateLeft<kRotations>(b) ^ a), ...);
}

// Two rounds on four words.
template <int kA, int kB, int kC, int kD, class U32>
OPL_KERNEL void MixAcross(Group<U32, 4>& x) {
  Mix<kA>(x[0], x[1]);
  Mix<kB>(x[2], x[3]);
  Mix<kC>(x[0], x[3]);
  Mix<kD>(x[2], x[1]);
}

template <int kWords, class U32>
OPL_KERNEL void InjectKey(Group<U32, kWords>& x, const Group<uint32_t, kWords + 1>& schedule,
                          int turn) {
  OPL_UNROLL
  for (int i = 0; i < kWords; ++i) {
    x[i] = x[i] + U32(schedule[(turn + i) % (kWords + 1)] + (i == kWords - 1 ? turn : 0));
  }
}

// The key's upper two words are zero.
template <class U32>
OPL_KERNEL Group<U32, 4> Threefry4(uint64_t key, Group<U32, 4> x) {
  const auto key0 = static_cast<uint32_t>(key);
  const auto key1 = static_cast<uint32_t>(key >> 32);
  const Group<uint32_t, 5> schedule{key0, key1, 0, 0, key0 ^ key1 ^ kThreefryParity};
  InjectKey<4>(x, schedule, 0);
  OPL_UNROLL
  for (int turn = 1; turn <= 5; ++turn) {
    if (turn % 2 == 1) {
      MixAcross<10, 26, 11, 21>(x);
      MixAcross<13, 27, 23, 5>(x);
    } else {
      MixAcross<6, 20, 17, 11>(x);
      MixAcross<25, 10, 18, 20>(x);
    }
    InjectKey<4>(x, schedule, turn);
  }
  return x;
}

template <class U32>
OPL_KERNEL Group<U32, 2> Threefry2(uint64_t key, Group<U32, 2> x) {
  const auto key0 = static_cast<uint32_t>(key);
  const auto key1 = static_cast<uint32_t>(key >> 32);
  const Group<uint32_t, 3> schedule{key0, key1, key0 ^ key1 ^ kThreefryParity};
  InjectKey<2>(x, schedule, 0);
  OPL_UNROLL
  for (int turn = 1; turn <= 5; ++turn) {
    if (turn % 2 == 1) {
      Mix<13, 15, 26, 6>(x[0], x[1]);
    } else {
      Mix<17, 29, 16, 24>(x[0], x[1]);
    }
    InjectKey<2>(x, schedule, turn);
  }
  return x;
}

OPL_KERNELS_END

#endif
