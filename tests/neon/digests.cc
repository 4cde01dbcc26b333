// Prints a digest of what each random kernel makes. Every processor must print the same.
#include <cinttypes>
#include <cstdio>
#include <cstring>

#include "backends/cpu/convert.h"
#include "backends/cpu/random/kernels.h"

namespace opl::cpu {
namespace {

constexpr Stream kStream{.key = 0x0123456789ABCDEF, .low = 0xFFFFFF00, .high = 7};

void Print(const char* kind, int number, const Tile<16>& tile, int bytes) {
  uint64_t digest = 0xCBF29CE484222325;
  for (int i = 0; i < bytes; ++i)
    digest = (digest ^ static_cast<uint8_t>(tile.bytes[i])) * 0x100000001B3;
  std::printf("%s %d %016" PRIx64 "\n", kind, number, digest);
}

void PrintSources(Isa isa, Tile<16>& made) {
  Tile<4> picks{};
  for (uint32_t i = 0; i < 300; ++i) picks.as<uint32_t>()[i] = i * i / 9;
  for (int source = 0; source < static_cast<int>(Source::kMaskBits); ++source) {
    const SourceKernel kernel = FindSource(isa, static_cast<Source>(source));
    kernel.run(kStream, 256, 0, kTile, made.bytes);
    Print("source", source, made, 4 * kTile);
    if (kernel.pick == nullptr) continue;
    kernel.pick(kStream, picks.as<uint32_t>(), 300, made.bytes);
    Print("picks", source, made, 16 * 300);
    kernel.uniform({}, {}, kTile, false, made.as<float>());
    Print("uniforms", source, made, 4 * kTile);
  }
}

// Returns the size of the values.
int MakeValues(Isa isa, Draw draw, DType type, Tile<16>& made) {
  const bool integers =
      draw == Draw::kNarrowInteger || draw == Draw::kWideInteger || draw >= Draw::kModulo32;
  Program program{.draw = draw, .value_type = type};
  program.params = {.scale = draw == Draw::kFraction ? 0x1p-20 : 0.75,
                    .shift = 0.125,
                    .greatest = 1e30,
                    .barrier = {0.1, 0.2, 0.3},
                    .range = 1000003,
                    .reciprocal = UINT64_MAX / 1000003,
                    .multiplier = 12345,
                    .threshold = 1U << 30,
                    .mask = (1U << 20) - 1};
  Tile<16> words;
  // These two take values, or words below 2^31, and not any bits.
  const Source source = draw == Draw::kMinstdNormal ? Source::kMinstd
                        : draw == Draw::kGiven      ? Source::kTensorFlowTruncated32
                                                    : Source::kPhilox;
  FindSource(isa, source).run(kStream, 0, 0, 4 * kTile, words.bytes);
  FindDraw(isa, program).run(program.params, words.bytes, made.bytes, kTile);
  return kTile * (integers ? 8 : SizeOf(type));
}

void PrintValues(Isa isa, DType type, Tile<16>& made) {
  for (int draw = 0; draw <= static_cast<int>(Draw::kJaxInteger); ++draw) {
    Print("draw", draw, made, MakeValues(isa, static_cast<Draw>(draw), type, made));
  }
  Tile<16> fractions;
  const int bytes = MakeValues(isa, Draw::kFraction, type, fractions);
  for (int kind = 0; kind <= static_cast<int>(StepKind::kMaskScaled); ++kind) {
    const Step step{.dtype = DType::kF16, .a = 0.3, .b = 0.7};
    FindValueKernels(isa, type).find_step(static_cast<StepKind>(kind))(
        step, fractions.bytes, nullptr, nullptr, made.bytes, kTile);
    Print("step", kind, made, bytes);
  }
  Tile<16> normals;
  MakeValues(isa, Draw::kNormal, type, normals);
  for (const DType narrow : {DType::kF16, DType::kBF16}) {
    FindConvert(isa, type, narrow)(normals.bytes, made.bytes, kTile);
    Print("cast", static_cast<int>(narrow), made, 2 * kTile);
  }
}

}  // namespace
}  // namespace opl::cpu

int main() {
  using namespace opl;
  // On x86 that is the portable baseline. On Arm it is NEON, with its AES instructions.
  const Isa isa{HWY_NEON};
  cpu::Tile<16> made;
  cpu::PrintSources(isa, made);
  for (const DType type : {DType::kF32, DType::kF64}) cpu::PrintValues(isa, type, made);
}
