#include "backends/cpu/random/narrow_window.h"

#include <cstring>

namespace opl::cpu {
namespace {

constexpr int64_t kLongestNarrowRun = kTile / 4;

// Collects runs until their blocks fill a tile.
class Batch {
 public:
  Batch(const Pipeline& pipeline, const Execution& execution, const Stream& stream, int64_t element,
        const Sink& sink)
      : pipeline_(pipeline),
        execution_(execution),
        stream_(stream),
        sink_(sink),
        shift_(pipeline.block_shift()),
        element_(element) {}

  void Add(int64_t index, int count) {
    const int64_t first = index >> shift_;
    const int64_t last = (index + count - 1) >> shift_;
    if (blocks_ > 0 && (blocks_ + (last - first) >= kTile >> shift_ || last - base_ > UINT32_MAX))
      Flush();
    if (blocks_ == 0) base_ = first;
    runs_[run_count_++] = {
        .from = static_cast<int16_t>((blocks_ << shift_) + (index - (first << shift_))),
        .count = static_cast<int16_t>(count)};
    uint32_t* picks = picks_.as<uint32_t>() + blocks_;
    const auto start = static_cast<uint32_t>(first - base_);
    const auto added = static_cast<int>(last - first + 1);
    // In fours, which the compiler turns into vectors. The tile has room past its end.
    for (int i = 0; i < added; i += 4) {
      for (int j = i; j < i + 4; ++j) picks[j] = start + j;
    }
    blocks_ += added;
  }

  void Flush() {
    Tile<> drawn;
    Tile<> dense;
    pipeline_.DrawPicked(stream_.After(base_), picks_.as<uint32_t>(), blocks_, drawn.bytes);
    const int size = pipeline_.value_size();
    int count = 0;
    for (const auto [from, length] : std::span(runs_, run_count_)) {
      for (int done = 0; done < length * size; done += kCopyStep) {
        std::memcpy(dense.bytes + count * size + done, drawn.bytes + from * size + done, kCopyStep);
      }
      count += length;
    }
    pipeline_.Emit(execution_, dense.bytes, count, 0, element_, sink_);
    element_ += count;
    blocks_ = run_count_ = 0;
  }

 private:
  static constexpr int kCopyStep = 32;
  struct Run {
    int16_t from;  // Among the drawn values.
    int16_t count;
  };

  const Pipeline& pipeline_;
  const Execution& execution_;
  const Stream& stream_;
  const Sink& sink_;
  const int shift_;
  int64_t element_;
  int64_t base_ = 0;  // The block that the picks count from.
  int blocks_ = 0;
  int run_count_ = 0;
  Run runs_[kTile];
  Tile<4> picks_;
};

}  // namespace

bool IsNarrowWindow(const Pipeline& pipeline, const View& index) {
  const bool narrow = index.loop.run_stride(0) > 1 ||
                      (index.loop.rank > 1 && index.loop.run_length() <= kLongestNarrowRun);
  return narrow && pipeline.can_pick() && pipeline.program().diagonal_count == 0;
}

void MakeNarrowWindow(const Pipeline& pipeline, const View& index, const Execution& execution,
                      const Stream& stream, int64_t first, int64_t count, const Sink& sink) {
  if (count == 0) return;
  Batch batch(pipeline, execution, stream, first, sink);
  const int64_t stride = index.loop.run_stride(0);
  index.loop.ForEachRun(first, count, [&](int64_t /*element*/, int64_t length, auto offsets) {
    const int64_t start = index.origin + offsets.of[0];
    if (stride == 1) return batch.Add(start, static_cast<int>(length));
    for (int64_t i = 0; i < length; ++i) batch.Add(start + i * stride, 1);
  });
  batch.Flush();
}

}  // namespace opl::cpu
