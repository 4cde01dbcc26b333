// The convolution that serves every type, shape and processor. It works on a block of pixels at a
// time: it lists the input pixel under each tap, sums, and finishes the block while it is in cache.
#include <cstring>

#include "backends/cpu/conv/convolver.h"
#include "backends/cpu/conv/tiles.h"

namespace opl::cpu {
namespace {

constexpr int64_t kMaxBlockPixels = 8 * kTileRows;
constexpr int64_t kBlocks = 3;  // Of sums, of reals, and of the residual or gate.
constexpr int64_t kProductsPerTask = 1 << 18;

Correlation SizesOf(const ConvPass& pass) {
  const ConvShape& shape = pass.shape;
  return {.groups = shape.groups,
          .in_channels = pass.transposed ? shape.out_channels : shape.in_channels,
          .out_channels = pass.transposed ? shape.in_channels : shape.out_channels,
          .taps = pass.w.desc.count > 0 ? shape.taps() : 0};
}

// The position that `position` reads through `tap`, or -1 if there is none.
int64_t SourceOf(const ConvAxis& axis, bool transposed, int64_t position, int64_t tap) {
  const int64_t shift = axis.before - tap * axis.dilation;
  if (!transposed) {
    const int64_t source = position * axis.stride - shift;
    return source >= 0 && source < axis.in ? source : -1;
  }
  const int64_t scaled = position + shift;
  const int64_t source = scaled / axis.stride;
  return scaled >= 0 && source * axis.stride == scaled && source < axis.out ? source : -1;
}

// Lays a filter out as CorrelationTiles wants it.
class FilterBlocks {
 public:
  FilterBlocks(const Site& site, const ConvPass& pass, const CorrelationTiles& tiles)
      : workers_(site.workers), input_(site, pass) {
    if (pass.w.desc.count == 0) return;
    TensorDesc from = FilterInput::Layout(pass);
    if (pass.transposed) {
      std::swap(from.shape[1], from.shape[2]);
      std::swap(from.strides[1], from.strides[2]);
    }
    if (tiles.width == 0) {  // One block, whose lanes are the groups.
      std::swap(from.shape[0], from.shape[1]);
      std::swap(from.strides[0], from.strides[1]);
    }
    const Dims& n = from.shape;
    const Dims& step = from.strides;
    const DType dtype = FactorDType(pass.x.desc.dtype);
    const int64_t lanes = tiles.width == 0 ? n[1] : tiles.width;
    const int64_t depth = tiles.depth;
    const TensorDesc all = TensorDesc::Dense(
        dtype, {n[0], CeilDiv(n[1], lanes), n[3], n[4], CeilDiv(n[2], depth), lanes, depth}, "w");
    size_ = all.end_byte;
    padded_ = all.count > from.count;
    const auto add_part = [&](int64_t block, int64_t blocks, int64_t used_lanes, int64_t level) {
      const Dims shape{n[0], blocks, n[3], n[4], CeilDiv(n[2] - level, depth), used_lanes, 1};
      const Dims steps{step[0], lanes * step[1], step[3], step[4], depth * step[2], step[1], 1};
      if (CountElements(shape) == 0) return;
      parts_.push_back({.relayout = {site.isa, TensorDesc::Strided(from.dtype, shape, steps, "w"),
                                     TensorDesc::Strided(dtype, shape, all.strides, "w")},
                        .from = (block * steps[1] + level * step[2]) * SizeOf(from.dtype),
                        .to = (block * all.strides[1] + level) * SizeOf(dtype)});
    };
    for (int64_t level = 0; level < depth; ++level) {
      add_part(0, n[1] / lanes, lanes, level);
      add_part(n[1] / lanes, 1, n[1] % lanes, level);
    }
  }

  int64_t size() const { return size_; }

  void Pack(const Execution& execution, std::byte* to) const {
    const std::byte* from = input_.Read(execution);
    if (padded_) std::memset(to, 0, size_);
    for (const Part& part : parts_) part.relayout.Run(from + part.from, to + part.to, workers_);
  }

 private:
  // The full blocks or each group's last one, at one place in the depth.
  struct Part {
    Relayout relayout;
    int64_t from;  // In bytes, as is `to`.
    int64_t to;
  };

  const Workers& workers_;
  FilterInput input_;
  int64_t size_ = 0;
  bool padded_ = false;
  Vector<Part> parts_;
};

class PlainConvolver final : public Convolver {
 public:
  PlainConvolver(const ConvPass& pass, const Site& packing, const Site& site)
      : pass_(pass),
        workers_(site.workers),
        sizes_(SizesOf(pass)),
        channels_(pass.out.desc.shape[3]),
        pixels_(channels_ > 0 ? pass.out.desc.count / channels_ : 0),
        block_pixels_(
            std::clamp<int64_t>(RoundUp(CeilDiv(pixels_, 2 * workers_.count()), kTileRows),
                                kTileRows, kMaxBlockPixels)),
        sum_dtype_(SumDType(pass.x.desc.dtype)),
        real_dtype_(pass.quantized() ? DType::kF32 : sum_dtype_),
        other_dtype_((pass.gate.present() ? pass.gate : pass.residual).desc.dtype),
        tiles_(FindCorrelationTiles(site.isa, sum_dtype_, sizes_)),
        finish_(FindFinish(site.isa, sum_dtype_)),
        narrow_(FindConvert(site.isa, real_dtype_, pass.out.desc.dtype)),
        quantize_(FindQuantize(site.isa, pass.out.desc.dtype)),
        widen_(FindConvert(site.isa, other_dtype_, real_dtype_)),
        filter_(packing, pass, tiles_),
        x_(site, pass.x, FactorDType(pass.x.desc.dtype),
           pass.relu_input || tiles_.depth > 1 ? kVectorSlack : 0),
        bias_(site, pass.bias, real_dtype_, kVectorSlack),
        other_(site, pass.gate.present() ? pass.gate : pass.residual, other_dtype_),
        out_(site, pass.out, pass.out.desc.dtype) {
    if (pixels_ > 0) Reserve(site.scratch);
  }

  std::string_view name() const override { return "plain"; }
  int64_t filter_size() const override { return filter_.size(); }
  Vector<int64_t> FilterLayout() const override { return {tiles_.width}; }

  void PackFilter(const Execution& execution, std::byte* filter) const override {
    filter_.Pack(execution, filter);
  }

  void Run(const Execution& execution, const std::byte* filter) const override {
    std::memset(zeros_.In(execution.workspace), 0, zeros_size());
    float* factors = factors_.In(execution.workspace);
    for (int64_t o = 0; pass_.quantized() && o < channels_ + kVectorSlack; ++o) {
      factors[o] = o < channels_ ? pass_.scales.Dequantizer(o) : 0;
    }
    const Buffers buffers{.x = pass_.relu_input ? x_.ReadRectified(execution) : x_.Read(execution),
                          .filter = filter,
                          .bias = bias_.Read(execution),
                          .other = other_.Read(execution),
                          .out = out_.Data(execution),
                          .workspace = execution.workspace};
    const int64_t blocks_per_task =
        kProductsPerTask / block_pixels_ / std::max(pass_.w.desc.count, channels_) + 1;
    workers_.ForRanges(
        pixels_, blocks_per_task * block_pixels_, [&](int64_t first, int64_t count, int worker) {
          for (const int64_t end = first + count; first < end; first += block_pixels_) {
            RunBlock(buffers, first, std::min(block_pixels_, end - first), worker);
          }
        });
    out_.Deliver(execution);
  }

 private:
  struct Buffers {
    const std::byte* x;
    const std::byte* filter;
    const std::byte* bias;
    const std::byte* other;
    std::byte* out;
    std::byte* workspace;
  };

  int64_t pixel_size() const {
    return pass_.x.desc.shape[3] * SizeOf(FactorDType(pass_.x.desc.dtype));
  }
  int64_t zeros_size() const { return pixel_size() + SizeOf(sum_dtype_); }

  void Reserve(ScratchLayout& scratch) {
    constexpr std::string_view kWhat = "the workspace size";
    const int64_t workers = std::min<int64_t>(workers_.count(), CeilDiv(pixels_, block_pixels_));
    const int64_t block = std::min(block_pixels_, pixels_);
    block_size_ = RoundUp((block * channels_ + kVectorSlack) * SizeOf(sum_dtype_), kCacheLine);
    block_sources_ = RoundUp(block * sizes_.taps, kCacheLine / sizeof(void*));
    blocks_ = scratch.Reserve<std::byte>(CheckedMul(kBlocks * workers, block_size_, kWhat));
    sources_ = scratch.Reserve<const void*>(CheckedMul(workers, block_sources_, kWhat));
    zeros_ = scratch.Reserve<std::byte>(zeros_size());
    if (pass_.quantized()) factors_ = scratch.Reserve<float>(channels_ + kVectorSlack);
  }

  void ListSources(const Buffers& buffers, int64_t first, int64_t count,
                   const void** sources) const {
    const ConvAxis rows = pass_.shape.rows;
    const ConvAxis columns = pass_.shape.columns;
    const bool transposed = pass_.transposed;
    const Dims& in = pass_.x.desc.shape;
    const Dims& out = pass_.out.desc.shape;
    const int64_t size = pixel_size();
    const std::byte* zeros = zeros_.In(buffers.workspace);
    const int64_t taps = sizes_.taps;
    // How many pixels of a row, from column j on, have no tap in the padding at its ends.
    const auto clear_from = [&](int64_t j) -> int64_t {
      const int64_t left = j * columns.stride - columns.before;
      const int64_t room = columns.in - left - columns.reach();
      return transposed || left < 0 || room < 0 ? 0 : room / columns.stride + 1;
    };
    for (int64_t pixel = first; pixel < first + count;) {
      const int64_t j = pixel % out[2];
      const int64_t i = pixel / out[2] % out[1];
      const int64_t n = pixel / out[2] / out[1];
      const int64_t run = std::clamp<int64_t>(clear_from(j), 1, first + count - pixel);
      const void** list = sources + (pixel - first) * taps;
      for (int64_t p = 0; p < rows.taps; ++p) {
        const int64_t row = SourceOf(rows, transposed, i, p);
        const int64_t start = (n * in[1] + row) * in[2];
        for (int64_t q = 0; q < columns.taps; ++q, ++list) {
          const int64_t column = row < 0 ? -1 : SourceOf(columns, transposed, j, q);
          const std::byte* source = column < 0 ? zeros : buffers.x + (start + column) * size;
          const int64_t step = column < 0 || run == 1 ? 0 : columns.stride * size;
          for (int64_t k = 0; k < run; ++k) list[k * taps] = source + k * step;
        }
      }
      pixel += run;
    }
  }

  void RunBlock(const Buffers& buffers, int64_t first, int64_t pixels, int64_t worker) const {
    const void** sources = sources_.In(buffers.workspace) + worker * block_sources_;
    std::byte* sums = blocks_.In(buffers.workspace) + kBlocks * worker * block_size_;
    std::byte* reals = sums + block_size_;
    const int64_t at = first * channels_;
    const int64_t count = pixels * channels_;
    if (sizes_.taps > 0) ListSources(buffers, first, pixels, sources);
    tiles_.run(sizes_, sources, pixels, buffers.filter, sums);
    std::byte* other = buffers.other != nullptr ? reals + block_size_ : nullptr;
    if (other != nullptr) widen_(buffers.other + at * SizeOf(other_dtype_), other, count);
    finish_(pass_, {sums, factors_.In(buffers.workspace), buffers.bias, other}, pixels, reals);
    std::byte* out = buffers.out + at * SizeOf(pass_.out.desc.dtype);
    if (!kIntegerTypes.Has(pass_.out.desc.dtype)) return narrow_(reals, out, count);
    quantize_(reinterpret_cast<const float*>(reals), pass_.scales.out, out, count);
  }

  const ConvPass& pass_;
  const Workers& workers_;
  Correlation sizes_;
  int64_t channels_;  // Of the output, as are the pixels.
  int64_t pixels_;
  int64_t block_pixels_;
  DType sum_dtype_;
  DType real_dtype_;
  DType other_dtype_;
  CorrelationTiles tiles_;
  FinishFunction finish_;
  ConvertFunction narrow_;
  QuantizeFunction quantize_;
  ConvertFunction widen_;
  FilterBlocks filter_;
  DenseInput x_;
  DenseInput bias_;
  DenseInput other_;  // The residual or the gate.
  DenseOutput out_;
  int64_t block_size_ = 0;  // Each worker has its own blocks and list of sources.
  int64_t block_sources_ = 0;
  ScratchArray<std::byte> blocks_;
  ScratchArray<const void*> sources_;
  ScratchArray<std::byte> zeros_;  // The pixel that padding reads.
  ScratchArray<float> factors_;
};

}  // namespace

Owned<Convolver> MakePlainConvolver(const ConvPass& pass, const ConvolverSites& sites) {
  return MakeOwned<PlainConvolver>(pass, sites.packing, sites.running);
}

}  // namespace opl::cpu
