// The inner loops of the plain convolution. They keep a tile of sums in registers, and every tensor
// that they touch is dense, with channels last.
#pragma once

#include <cstdint>

#include "ops/conv/work.h"
#include "primitives/targets.h"

namespace opl::cpu {

inline constexpr int kTileRows = 6;

// float64, int32 for bytes, and otherwise float32.
DType SumDType(DType x);
// What x and the filter are held in: the type of the sums, but int16 for bytes.
DType FactorDType(DType x);

struct Correlation {
  int64_t groups;
  int64_t in_channels;  // Per group, as are out_channels.
  int64_t out_channels;
  int64_t taps;
};

struct CorrelationTiles {
  // The filter is [groups][blocks][taps][in_channels / depth][width][depth], padded with zeros to
  // whole blocks and steps. If `width` is 0, it is depthwise: [taps][groups].
  int width;
  int depth;  // A step may read this many channels of x, even past a pixel's last.
  // sources[pixel][tap] points to the channels of an input pixel. `sums` is [pixel][channel].
  void (*run)(const Correlation& sizes, const void* const* sources, int64_t pixels,
              const void* filter, void* sums);
};

CorrelationTiles FindCorrelationTiles(Isa isa, DType sums, const Correlation& sizes);

struct FilterGradTiles {
  int64_t count;
  // Fills one tile of w_grad, which is [taps][in_channels][groups * out_channels]. The inputs need
  // slack.
  void (*run)(const ConvShape& shape, const void* x, const void* out_grad, int64_t tile,
              void* w_grad);
};

FilterGradTiles FindFilterGradTiles(Isa isa, DType sums, const ConvShape& shape);

}  // namespace opl::cpu
