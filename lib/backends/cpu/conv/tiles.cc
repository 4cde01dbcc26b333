#include "backends/cpu/conv/tiles.h"

#include <algorithm>
#include <cstring>

#include "core/integer.h"

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "backends/cpu/conv/tiles.cc"
#include <hwy/foreach_target.h>

#include "primitives/highway_tiles-inl.h"

OPL_KERNELS_BEGIN
namespace {

using cpu::Correlation;
using cpu::kTileRows;

template <class T, int kCount>
using Registers = Simd<T, kCount * kRegisterLanes<T>>;

// A tile this many registers wide nearly fills the register file.
constexpr int kWidest = kRegisterLanes<float> >= 16 ? 4 : 2;

// Bytes are held in 16 bits, where one instruction multiplies two channels and adds them exactly.
template <class T>
using Factor = std::conditional_t<std::is_integral_v<T>, int16_t, T>;
template <class T>
constexpr int kDepth = std::is_integral_v<T> ? 2 : 1;

// Convolution promises no equal bits, so a target without Fma rounds twice rather than emulate it.
template <class V>
OPL_KERNEL V MultiplyAdd(const V& a, const V& b, const V& c) {
  if constexpr (std::is_floating_point_v<Lane<V>> && HWY_NATIVE_FMA) {
    return Fma(a, b, c);
  } else {
    return a * b + c;
  }
}

// The same, where each lane of `a` and `b` holds kDepth factors.
template <class V>
OPL_KERNEL V DotAdd(const V& a, const V& b, const V& c) {
  if constexpr (kDepth<Lane<V>> == 1) {
    return MultiplyAdd(a, b, c);
  } else {
    const typename V::D d;
    const hn::Repartition<int16_t, typename V::D> halves;
    OPL_BY_PART(V, hn::Add(hn::WidenMulPairwiseAdd(d, hn::BitCast(halves, a.part[i]),
                                                   hn::BitCast(halves, b.part[i])),
                           c.part[i]));
  }
}

template <class V, int kRows>
OPL_KERNEL Group<V, kRows> Zeros() {
  Group<V, kRows> tile{};
  OPL_UNROLL
  for (int row = 0; row < kRows; ++row) tile[row] = V(0);
  return tile;
}

// tile[row] += the sum over k of a[row][k * a_step] * b[k * b_step, ...].
template <class V, class T>
OPL_KERNEL void Accumulate(Group<V, kTileRows>& tile, const Group<const Factor<T>*, kTileRows>& a,
                           int64_t a_step, const T* b, int64_t b_step, int64_t count) {
  for (int64_t k = 0; k < count; ++k) {
    const V vector = Load<V>(b + k * b_step);
    OPL_UNROLL
    for (int row = 0; row < kTileRows; ++row) {
      T factors;
      std::memcpy(&factors, a[row] + k * a_step, sizeof factors);
      tile[row] = DotAdd(V(factors), vector, tile[row]);
    }
  }
}

template <class V, int kRows, class T>
OPL_KERNEL void StoreTile(const Group<V, kRows>& tile, int64_t rows, int64_t columns, T* to,
                          int64_t stride) {
  OPL_UNROLL
  for (int row = 0; row < kRows; ++row) {
    if (row >= rows) break;
    StoreSome(tile[row], to + row * stride, columns);
  }
}

template <class V, class T = Lane<V>>
void Correlate(const Correlation& sizes, const void* const* sources, int64_t pixels,
               const void* filter, void* sums) {
  const auto [groups, in_channels, out_channels, taps] = sizes;
  const int64_t steps = CeilDiv(in_channels, kDepth<T>);
  const int64_t tap_size = steps * V::kLanes;
  const auto* block = static_cast<const T*>(filter);
  for (int64_t group = 0; group < groups; ++group) {
    for (int64_t o = 0; o < out_channels; o += V::kLanes, block += taps * tap_size) {
      for (int64_t pixel = 0; pixel < pixels; pixel += kTileRows) {
        auto tile = Zeros<V, kTileRows>();
        for (int64_t tap = 0; tap < taps; ++tap) {
          Group<const Factor<T>*, kTileRows> x;
          OPL_UNROLL
          for (int row = 0; row < kTileRows; ++row) {
            const void* source = sources[std::min(pixel + row, pixels - 1) * taps + tap];
            x[row] = static_cast<const Factor<T>*>(source) + group * in_channels;
          }
          Accumulate(tile, x, kDepth<T>, block + tap * tap_size, V::kLanes, steps);
        }
        StoreTile(tile, pixels - pixel, out_channels - o,
                  static_cast<T*>(sums) + (pixel * groups + group) * out_channels + o,
                  groups * out_channels);
      }
    }
  }
}

// It needs a whole vector of channels, because the last vector steps back to fit.
template <class V, class T = Lane<V>>
void CorrelateDepthwise(const Correlation& sizes, const void* const* sources, int64_t pixels,
                        const void* filter, void* sums) {
  const int64_t channels = sizes.groups;
  const int64_t taps = sizes.taps;
  for (int64_t pixel = 0; pixel < pixels; pixel += kTileRows) {
    Group<const void* const*, kTileRows> lists;
    OPL_UNROLL
    for (int row = 0; row < kTileRows; ++row) {
      lists[row] = sources + std::min(pixel + row, pixels - 1) * taps;
    }
    for (int64_t next = 0; next < channels; next += V::kLanes) {
      const int64_t c = std::min(next, channels - V::kLanes);
      auto tile = Zeros<V, kTileRows>();
      for (int64_t tap = 0; tap < taps; ++tap) {
        const V weights = Load<V>(static_cast<const Factor<T>*>(filter) + tap * channels + c);
        OPL_UNROLL
        for (int row = 0; row < kTileRows; ++row) {
          const auto* x = static_cast<const Factor<T>*>(lists[row][tap]);
          tile[row] = MultiplyAdd(Load<V>(x + c), weights, tile[row]);
        }
      }
      StoreTile(tile, pixels - pixel, V::kLanes, static_cast<T*>(sums) + pixel * channels + c,
                channels);
    }
  }
}

// The outputs for which one tap lands inside the input.
struct TapSpan {
  TapSpan(const ConvAxis& axis, int64_t tap) {
    const int64_t shift = axis.before - tap * axis.dilation;
    const auto outputs_below = [&](int64_t position) {
      return std::min(CeilDiv(std::max<int64_t>(position + shift, 0), axis.stride), axis.out);
    };
    out = outputs_below(0);
    count = outputs_below(axis.in) - out;
    in = out * axis.stride - shift;
  }

  int64_t out;
  int64_t in;
  int64_t count;
};

// Rows of the tile are input channels. A depthwise tile has one row, and its lanes are groups.
template <class V, bool kDepthwise, class T = Lane<V>>
void FilterGrad(const ConvShape& shape, const void* x, const void* out_grad, int64_t index,
                void* w_grad) {
  constexpr int kRows = kDepthwise ? 1 : kTileRows;
  const int64_t all_in = shape.groups * shape.in_channels;
  const int64_t all_out = shape.groups * shape.out_channels;
  const int64_t lanes = kDepthwise ? shape.groups : shape.out_channels;
  const auto take = [&index](int64_t radix) { return std::exchange(index, index / radix) % radix; };
  const int64_t tap = take(shape.taps());
  const int64_t c = take(CeilDiv(shape.in_channels, kRows)) * kRows;
  const int64_t o = take(CeilDiv(lanes, V::kLanes)) * V::kLanes;
  const int64_t first_in = kDepthwise ? o : index * shape.in_channels + c;
  const int64_t first_out = index * shape.out_channels + o;
  const TapSpan rows(shape.rows, tap / shape.columns.taps);
  const TapSpan columns(shape.columns, tap % shape.columns.taps);
  const int64_t x_step = columns.count > 1 ? shape.columns.stride * all_in : 0;
  auto total = Zeros<V, kRows>();
  for (int64_t n = 0; n < shape.batch && rows.count > 0 && columns.count > 0; ++n) {
    auto tile = Zeros<V, kRows>();  // Summing each image apart keeps a long sum accurate.
    for (int64_t i = 0; i < rows.count; ++i) {
      const int64_t x_row = n * shape.rows.in + rows.in + i * shape.rows.stride;
      const int64_t out_row = n * shape.rows.out + rows.out + i;
      const T* a =
          static_cast<const T*>(x) + (x_row * shape.columns.in + columns.in) * all_in + first_in;
      const T* b = static_cast<const T*>(out_grad) +
                   (out_row * shape.columns.out + columns.out) * all_out + first_out;
      if constexpr (kDepthwise) {
        for (int64_t j = 0; j < columns.count; ++j) {
          tile[0] = MultiplyAdd(Load<V>(a + j * x_step), Load<V>(b + j * all_out), tile[0]);
        }
      } else {
        Accumulate(tile, {a, a + 1, a + 2, a + 3, a + 4, a + 5}, x_step, b, all_out, columns.count);
      }
    }
    OPL_UNROLL
    for (int row = 0; row < kRows; ++row) total[row] = total[row] + tile[row];
  }
  StoreTile(total, shape.in_channels - c, lanes - o,
            static_cast<T*>(w_grad) + (tap * shape.in_channels + c) * all_out + first_out, all_out);
}

// Calls use(V) with the widest vector that wastes few lanes on `count` channels.
template <class T, int kCount = kWidest, class Use>
auto WithVectorFor(int64_t count, const Use& use) {
  using V = Registers<T, kCount>;
  if constexpr (kCount > 1) {
    const int64_t waste = RoundUp(count, V::kLanes) - count;
    const int64_t thrift = kCount > 2 ? 4 : 2;  // A tile one register wide waits on its loads.
    if (thrift * waste > count) return WithVectorFor<T, kCount / 2>(count, use);
  }
  return use(std::type_identity<V>());
}

template <class T>
cpu::CorrelationTiles CorrelationTilesOf(const Correlation& sizes) {
  if (sizes.in_channels == 1 && sizes.out_channels == 1 && sizes.groups >= kRegisterLanes<T>) {
    const int64_t whole = RoundDown(sizes.groups, kRegisterLanes<T>);  // So that the vector fits.
    return WithVectorFor<T>(whole, []<class V>(std::type_identity<V>) {
      return cpu::CorrelationTiles{0, 1, CorrelateDepthwise<V>};
    });
  }
  return WithVectorFor<T>(sizes.out_channels, []<class V>(std::type_identity<V>) {
    return cpu::CorrelationTiles{V::kLanes, kDepth<T>, Correlate<V>};
  });
}

template <class T>
cpu::FilterGradTiles FilterGradTilesOf(const ConvShape& shape) {
  if (shape.in_channels == 1 && shape.out_channels == 1) {
    using V = Registers<T, 2>;
    return {shape.taps() * CeilDiv(shape.groups, V::kLanes), FilterGrad<V, true>};
  }
  return WithVectorFor<T>(shape.out_channels, [&]<class V>(std::type_identity<V>) {
    return cpu::FilterGradTiles{CeilDiv(shape.in_channels, kTileRows) *
                                    CeilDiv(shape.out_channels, V::kLanes) * shape.groups *
                                    shape.taps(),
                                FilterGrad<V, false>};
  });
}

}  // namespace

// NOLINTBEGIN(misc-use-internal-linkage)
cpu::CorrelationTiles FindCorrelationTilesHere(DType sums, const Correlation& sizes) {
  if (sums == DType::kF64) return CorrelationTilesOf<double>(sizes);
  return sums == DType::kI32 ? CorrelationTilesOf<int32_t>(sizes)
                             : CorrelationTilesOf<float>(sizes);
}

cpu::FilterGradTiles FindFilterGradTilesHere(DType sums, const ConvShape& shape) {
  return sums == DType::kF64 ? FilterGradTilesOf<double>(shape) : FilterGradTilesOf<float>(shape);
}
// NOLINTEND(misc-use-internal-linkage)

OPL_KERNELS_END

#if HWY_ONCE
namespace opl::cpu {

DType SumDType(DType x) {
  if (kIntegerTypes.Has(x)) return DType::kI32;
  return x == DType::kF64 ? x : DType::kF32;
}

DType FactorDType(DType x) { return kIntegerTypes.Has(x) ? DType::kI16 : SumDType(x); }

CorrelationTiles FindCorrelationTiles(Isa isa, DType sums, const Correlation& sizes) {
  return OPL_FOR_ISA(isa, FindCorrelationTilesHere)(sums, sizes);
}

FilterGradTiles FindFilterGradTiles(Isa isa, DType sums, const ConvShape& shape) {
  return OPL_FOR_ISA(isa, FindFilterGradTilesHere)(sums, shape);
}

}  // namespace opl::cpu
#endif
