#include "backends/cpu/transpose.h"

#include <algorithm>

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "backends/cpu/transpose.cc"
#include <hwy/foreach_target.h>

#include "primitives/highway_memory-inl.h"

OPL_KERNELS_BEGIN
namespace {

// Each round of zips moves one bit of the vector's index into the lane's.
template <int kSide, bool kWithinBlocks, class V>
OPL_KERNEL void ZipRounds(V* square) {
  OPL_UNROLL
  for (int round = 1; round < kSide; round *= 2) {
    V before[kSide];
    OPL_UNROLL
    for (int i = 0; i < kSide; ++i) before[i] = square[i];
    OPL_UNROLL
    for (ptrdiff_t i = 0; i < kSide / 2; ++i) {
      const auto zipped = Zip<!kWithinBlocks>(before[i], before[i + kSide / 2]);
      square[2 * i] = zipped[0];
      square[2 * i + 1] = zipped[1];
    }
  }
}

template <class T, int kSide>
OPL_KERNEL void TransposeSquare(const T* from, int64_t from_stride, T* to, int64_t to_stride) {
  using V = Simd<Wide<T>, kSide>;
  V square[kSide];
  OPL_UNROLL
  for (int i = 0; i < kSide; ++i) square[i] = Load<V>(from + i * from_stride);
  if constexpr (sizeof(V) == 32) {  // Lanes cross between the two blocks slowly, so just once.
    constexpr int kHalf = kSide / 2;
    ZipRounds<kHalf, true>(square);
    ZipRounds<kHalf, true>(square + kHalf);
    OPL_UNROLL
    for (int i = 0; i < kHalf; ++i) {
      const auto low = square[i].part[0];
      const auto high = square[i + kHalf].part[0];
      square[i].part[0] = hn::ConcatLowerLower(typename V::D(), high, low);
      square[i + kHalf].part[0] = hn::ConcatUpperUpper(typename V::D(), high, low);
    }
  } else {
    ZipRounds<kSide, false>(square);
  }
  OPL_UNROLL
  for (int i = 0; i < kSide; ++i) Store(square[i], to + i * to_stride);
}

template <class T, int kSide = kRegisterLanes<Wide<T>>>
void Transpose(const void* from, int64_t from_stride, void* to, int64_t to_stride, int64_t rows,
               int64_t columns) {
  const auto* in = static_cast<const T*>(from);
  auto* out = static_cast<T*>(to);
  if constexpr (kSide < 4) {
    for (int64_t column = 0; column < columns; ++column) {
      for (int64_t row = 0; row < rows; ++row) {
        out[row * to_stride + column] = in[column * from_stride + row];
      }
    }
  } else if (rows < kSide || columns < kSide) {
    Transpose<T, kSide / 2>(from, from_stride, to, to_stride, rows, columns);
  } else {
    // The last square of each side steps back to fit.
    for (int64_t i = 0; i < rows; i += kSide) {
      for (int64_t j = 0; j < columns; j += kSide) {
        const int64_t row = std::min(i, rows - kSide);
        const int64_t column = std::min(j, columns - kSide);
        TransposeSquare<T, kSide>(in + column * from_stride + row, from_stride,
                                  out + row * to_stride + column, to_stride);
      }
    }
  }
}

}  // namespace

// NOLINTNEXTLINE(misc-use-internal-linkage)
cpu::TransposeFunction FindTransposeHere(int element_size) {
  switch (element_size) {
    case 1: return Transpose<uint8_t>;
    case 2: return Transpose<uint16_t>;
    case 4: return Transpose<uint32_t>;
    default: return Transpose<uint64_t>;
  }
}

OPL_KERNELS_END

#if HWY_ONCE
namespace opl::cpu {

TransposeFunction FindTranspose(Isa isa, int element_size) {
  return OPL_FOR_ISA(isa, FindTransposeHere)(element_size);
}

}  // namespace opl::cpu
#endif
