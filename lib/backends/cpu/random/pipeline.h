#pragma once

#include "backends/cpu/random/tile_io.h"

namespace opl::cpu {

// A program with its kernels looked up: everything between a stream and the sink, a tile at a time.
class Pipeline {
 public:
  // Values reach the sink as `sink_type`, or as they are for kAuto.
  Pipeline(Isa isa, const RandomWork& work, const Program& program, DType sink_type);

  const Program& program() const { return program_; }
  const DrawKernel& draw() const { return draw_; }
  const ValueKernels& kernels() const { return kernels_; }
  int value_size() const { return SizeOf(program_.value_type); }

  // Whether drawn values are final, so that they may be drawn straight into a dense sink.
  bool is_direct() const { return direct_; }

  // Draws values [first, first + count) of a stream; `first` is a multiple of kDrawAlignment.
  // Unless the pipeline is direct, `values` is a tile.
  static constexpr int kDrawAlignment = 8;
  void Draw(const Stream& stream, int64_t first, int count, std::byte* values) const;

  // Null unless it alone can do all of the program's work.
  UniformFunction uniform() const { return source_.uniform; }

  // With a native engine, single blocks can be drawn too. Each gives 2^block_shift() values.
  bool can_pick() const { return source_.pick != nullptr; }
  int block_shift() const { return 2 - draw_.words_per_value / 2; }
  void DrawPicked(const Stream& stream, const uint32_t* picks, int blocks, std::byte* values) const;

  // Takes a tile of drawn values through the steps to the sink. They are elements `index` onward of
  // the program's tensor, and `element` onward of the window.
  void Emit(const Execution& execution, std::byte* values, int count, int64_t index,
            int64_t element, const Sink& sink) const;

 private:
  void DrawPickedOnce(const Stream& stream, const uint32_t* picks, int blocks,
                      std::byte* values) const;
  // Null `picks` stands for 0, 1, 2 and so on.
  void Redraw(const Stream& stream, const uint32_t* picks, int count, std::byte* values) const;
  template <class T>
  void RedrawAs(const Stream& stream, const uint32_t* picks, int count, T* values) const;
  void WriteDiagonal(std::byte* values, int count, int64_t index) const;

  const Program& program_;
  SourceKernel source_;
  DrawKernel draw_;
  const ValueKernels& kernels_;
  ValueKernels::StepFunction steps_[kMaxSteps] = {};
  OperandReader readers_[kMaxOperands];
  bool reads_[kMaxOperands] = {};
  bool rounds_[kMaxOperands] = {};
  ConvertFunction convert_;
  int mask_slot_;
  bool direct_;
};

}  // namespace opl::cpu
