#include "backends/cpu/random/pipeline.h"

#include "core/integer.h"
#include "primitives/scalar_lanes.h"
// Kernels follow their lanes type.
#include "random/native_draws-inl.h"

namespace opl::cpu {

Pipeline::Pipeline(Isa isa, const RandomWork& work, const Program& program, DType sink_type)
    : program_(program),
      source_(IsSerial(program.source) ? SourceKernel() : FindSource(isa, program.source)),
      draw_(FindDraw(isa, program)),
      kernels_(FindValueKernels(isa, program.value_type)),
      convert_(sink_type == DType::kAuto ? nullptr
                                         : FindConvertOrNull(isa, program.value_type, sink_type)),
      mask_slot_(program.source == Source::kMaskBits ? -1 : work.mask_slot),
      direct_(convert_ == nullptr && program.step_count == 0 && !program.rejects &&
              program.diagonal_count == 0) {
  if (!direct_ || program.draw != opl::Draw::kUniform || program.value_type != DType::kF32 ||
      scalar::UncappedUniform(program.params, UINT32_MAX) > program.params.greatest) {
    source_.uniform = nullptr;
  }
  for (int i = 0; i < program.step_count; ++i) {
    const Step& step = program.steps[i];
    steps_[i] = kernels_.find_step(step.kind);
    for (const int operand : {step.a.operand, step.b.operand}) {
      if (operand < 0) continue;
      readers_[operand] = OperandReader(isa, work.operands[operand], program.value_type);
      reads_[operand] = true;
      rounds_[operand] = SizeOf(program.operand_rounding) < value_size() &&
                         program.operand_rounding != work.operands[operand].dtype;
    }
  }
}

void Pipeline::Draw(const Stream& stream, int64_t first, int count, std::byte* values) const {
  Tile<16> words;
  source_.run(stream, program_.source_threads, first * draw_.words_per_value,
              RoundUp(count, 2) * draw_.words_per_value, words.bytes);
  draw_.run(program_.params, words.bytes, values, count);
  if (program_.rejects) Redraw(stream.After(first >> block_shift()), nullptr, count, values);
}

void Pipeline::DrawPicked(const Stream& stream, const uint32_t* picks, int blocks,
                          std::byte* values) const {
  DrawPickedOnce(stream, picks, blocks, values);
  if (program_.rejects) Redraw(stream, picks, blocks << block_shift(), values);
}

void Pipeline::DrawPickedOnce(const Stream& stream, const uint32_t* picks, int blocks,
                              std::byte* values) const {
  Tile<16> words;
  source_.pick(stream, picks, blocks, words.bytes);
  draw_.run(program_.params, words.bytes, values, blocks << block_shift());
}

void Pipeline::Redraw(const Stream& stream, const uint32_t* picks, int count,
                      std::byte* values) const {
  value_size() == 8 ? RedrawAs(stream, picks, count, reinterpret_cast<double*>(values))
                    : RedrawAs(stream, picks, count, reinterpret_cast<float*>(values));
}

// Each try makes only the blocks of values that are still rejected.
template <class T>
void Pipeline::RedrawAs(const Stream& stream, const uint32_t* picks, int count, T* values) const {
  const int shift = block_shift();
  const auto from = static_cast<T>(program_.accept_from);
  const auto to = static_cast<T>(program_.accept_to);
  uint32_t places[kTile + kWholeBatch];
  Tile<4> blocks;
  Tile<sizeof(T)> fresh;
  int left = kernels_.list_rejected(program_, values, count, places);
  for (uint64_t attempt = 1; left > 0 && attempt < kMaxTries; ++attempt) {
    int still = 0;
    for (int done = 0; done < left; done += kTile >> shift) {
      const int batch = std::min(left - done, kTile >> shift);
      for (int i = 0; i < batch; ++i) {
        const uint32_t block = places[done + i] >> shift;
        blocks.as<uint32_t>()[i] = picks != nullptr ? picks[block] : block;
      }
      DrawPickedOnce(stream.After(attempt << kTryShift), blocks.as<uint32_t>(), batch, fresh.bytes);
      for (int i = 0; i < batch; ++i) {
        const uint32_t place = places[done + i];
        const T x = values[place] =
            fresh.template as<T>()[(i << shift) + (place & ((1U << shift) - 1))];
        places[still] = place;
        still += 1 - (static_cast<int>(x >= from) & static_cast<int>(x <= to));
      }
    }
    left = still;
  }
}

void Pipeline::WriteDiagonal(std::byte* values, int count, int64_t index) const {
  const int64_t stride = program_.diagonal_stride;
  const int64_t end = std::min(program_.diagonal_count, CeilDiv(index + count, stride));
  for (int64_t k = CeilDiv(index, stride); k < end; ++k) {
    if (value_size() == 8) {
      reinterpret_cast<double*>(values)[k * stride - index] = program_.diagonal_value;
    } else {
      reinterpret_cast<float*>(values)[k * stride - index] =
          static_cast<float>(program_.diagonal_value);
    }
  }
}

void Pipeline::Emit(const Execution& execution, std::byte* values, int count, int64_t index,
                    int64_t element, const Sink& sink) const {
  Tile<> tiles[kMaxOperands];
  const void* operands[kMaxOperands] = {};
  for (int i = 0; i < kMaxOperands; ++i) {
    if (reads_[i]) operands[i] = readers_[i].Read(execution, element, count, tiles[i]);
    if (!rounds_[i]) continue;
    kernels_.find_step(StepKind::kRound)({.dtype = program_.operand_rounding}, operands[i], nullptr,
                                         nullptr, tiles[i].bytes, count);
    operands[i] = tiles[i].bytes;
  }
  const auto tensor = [&](const Argument& x) {
    return x.is_tensor() ? operands[x.operand] : nullptr;
  };
  const bool last_step_stores = convert_ == nullptr && count % kWholeBatch == 0 &&
                                program_.diagonal_count == 0 && sink.is_plain();
  for (int i = 0; i < program_.step_count; ++i) {
    const Step& step = program_.steps[i];
    const bool last = i + 1 == program_.step_count;
    if (last && mask_slot_ >= 0) {
      uint8_t bits[kTile / 8 + 8] = {};
      kernels_.pack_bits(values, count, bits);
      AppendBits(bits, count, execution.Buffer<uint8_t>(mask_slot_), element);
    }
    const bool stores = last && last_step_stores;
    steps_[i](step, values, tensor(step.a), tensor(step.b), stores ? sink.At(element) : values,
              count);
    if (stores) return;
  }
  if (program_.diagonal_count > 0) WriteDiagonal(values, count, index);
  sink.Write(convert_, values, element, count);
}

}  // namespace opl::cpu
