// ARS-7 (Salmon, Moraes, Dror and Shaw, 2011): seven AES rounds under a Weyl key schedule.
// It needs the lanes type's AES primitive: scalar_aes.h or highway_aes-inl.h.
#if defined(OPL_RANDOM_ARS_INL_H) == defined(HWY_TARGET_TOGGLE)
#ifdef OPL_RANDOM_ARS_INL_H
#undef OPL_RANDOM_ARS_INL_H
#else
#define OPL_RANDOM_ARS_INL_H
#endif

#include "random/engine_sources-inl.h"

OPL_KERNELS_BEGIN

// The key's upper half is zero.
struct ArsSource : LinearSource<uint64_t, 2> {
  static constexpr int kRounds = 7;

  template <class V>
  static OPL_KERNEL Group<V, 2> Generate(const Cursor& cursor, const V& ahead) {
    Group<V, 2> key = Interleave(Group<V, 2>{V(cursor.at.key), V(0)});
    const Group<V, 2> weyl = Interleave(Group<V, 2>{V(0x9E3779B97F4A7C15), V(0xBB67AE8584CAA73B)});
    Group<V, 2> x = Interleave(Group<V, 2>{V(cursor.at.low) + ahead, V(cursor.at.high)});
    x = {x[0] ^ key[0], x[1] ^ key[1]};
    OPL_UNROLL
    for (int round = 1; round <= kRounds; ++round) {
      key = {key[0] + weyl[0], key[1] + weyl[1]};
      x = round < kRounds ? AesRound<false>(x, key) : AesRound<true>(x, key);
    }
    return x;
  }
};

OPL_KERNELS_END

#endif
