// One round of AES, as FIPS 197 defines it, for machines with no instruction for it.
#pragma once

#include "primitives/scalar_lanes.h"

namespace opl::scalar {

// Doubles each of four bytes in GF(2^8).
OPL_HOST_DEVICE constexpr uint32_t DoubleBytes(uint32_t x) {
  return (x & 0x7F7F7F7FU) << 1 ^ (x >> 7 & 0x01010101U) * 0x1B;
}

struct AesSBox {
  uint8_t of[256] = {};

  // The affine map of each byte's inverse. 3 generates the field, so 3^k and 3^(255 - k) pair up.
  constexpr AesSBox() {
    uint32_t powers[256] = {1};
    for (int k = 1; k < 256; ++k) powers[k] = powers[k - 1] ^ DoubleBytes(powers[k - 1]);
    of[0] = 0x63;
    for (int k = 0; k < 255; ++k) {
      const uint32_t x = powers[255 - k];
      const uint32_t spread = x ^ x << 1 ^ x << 2 ^ x << 3 ^ x << 4;
      of[powers[k]] = static_cast<uint8_t>(spread ^ spread >> 8 ^ 0x63);
    }
  }
};

inline constexpr AesSBox kAesSBox;
#ifdef __CUDACC__
static __device__ const AesSBox kDeviceAesSBox = kAesSBox;
#endif

OPL_INLINE uint32_t SubstituteByte(uint32_t x) {
#ifdef __CUDA_ARCH__
  return kDeviceAesSBox.of[x & 0xFF];
#else
  return kAesSBox.of[x & 0xFF];
#endif
}

// Blocks and keys are in memory order. The last round does not mix columns.
template <bool kLast>
OPL_INLINE Group<uint64_t, 2> AesRound(const Group<uint64_t, 2>& block,
                                       const Group<uint64_t, 2>& key) {
  Group<uint64_t, 2> result = key;
  OPL_UNROLL
  for (int column = 0; column < 4; ++column) {
    uint32_t x = 0;
    OPL_UNROLL
    for (int row = 0; row < 4; ++row) {
      const int from = (column + row) % 4;
      x |= SubstituteByte(static_cast<uint32_t>(block[from / 2] >> (from % 2 * 32 + row * 8)))
           << (row * 8);
    }
    if constexpr (!kLast) {
      const uint32_t next = RotateLeft<24>(x);
      x = DoubleBytes(x ^ next) ^ next ^ RotateLeft<16>(x ^ next);
    }
    result[column / 2] ^= uint64_t{x} << (column % 2 * 32);
  }
  return result;
}

}  // namespace opl::scalar
