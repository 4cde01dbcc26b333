// How a recipe fills a tensor, as plain data that any back end can run:
//
//   source (words) -> draw (values) -> redraw if rejected -> steps -> cast to the output
//
// nvcc compiles this header too.
#pragma once

#include <cstdint>

#include "core/dtype.h"
#include "random/grid.h"

namespace opl {

// Makes a sequence of 32-bit words from a stream. sources-inl.h defines those with counters.
enum class Source : uint8_t {
  kPhilox,
  kThreefry,
  kArs,
  kPhiloxAcross,  // One block from each GPU thread in turn.
  kDropoutBy1,    // PyTorch's fused dropout, by its vector width.
  kDropoutBy2,
  kDropoutBy4,
  kDropoutBy8,
  kJaxBits,
  kJaxBitPairs,
  kTensorFlowTruncated32,  // Accepted normals, for Draw::kGiven.
  kTensorFlowTruncated64,
  kMinstd,
  kMaskBits,  // Replays a dropout mask, whose address is the key.
  // The rest are serial: each value depends on all before it. serial_source.h has them.
  kTorchWords,
  kTorchNormalGroups,
  kTorchNormalWholeGroups,  // Draws nothing for a last, partial group.
  kTorchNormalPairs,
  kPaddleWords,
  kPaddleNormals,
  kPaddleIntegers,
  kPaddleShuffle,
};

OPL_HOST_DEVICE constexpr bool IsSerial(Source source) { return source >= Source::kTorchWords; }

// Turns words into values. draws-inl.h maps each to its kernel.
enum class Draw : uint8_t {
  kBits,
  kGiven,
  kScaledWord,
  kNormal,
  kUniform,
  kExponential,
  kGumbel,
  kFlatProposal,
  kTailProposal,
  kCoin,
  kNarrowInteger,
  kWideInteger,
  kFraction,
  kCanonical,
  kCurandUnit24,
  kCurandUnit53,
  kTensorFlowNormal,
  kCurandNormal,
  kAscendTorchNormal,
  kStatelessNormal,
  kMinstdNormal,
  kModulo32,
  kModulo64,
  kJaxInteger,
};

// Each draw reads the few fields that it needs.
struct DrawParams {
  // Every float draw ends with fma(value, scale, shift). These defaults change nothing.
  double scale = 1;
  double shift = -0.0;
  double greatest = 0;  // A native uniform stops there; cuRAND's wraps from there to `least`.
  double least = 0;
  double barrier[3] = {};  // A proposal x is kept if -2 ln u is at least this polynomial of x.
  double two_pi_rest = 0;  // What float32(2 pi) lacks, if the framework keeps it.
  uint64_t base = 0;       // Integers lie in [base, base + range).
  uint64_t range = 0;
  uint64_t reciprocal = 0;  // floor((2^64 - 1) / range).
  uint64_t multiplier = 0;
  uint64_t threshold = 0;  // A coin is 1 for words below it.
  uint64_t mask = ~uint64_t{0};
  int drop_bits = 0;        // A fraction is (word >> drop_bits) & mask.
  bool high_first = false;  // The first of two words is the high half of an integer.
};

// An operation on every value x. steps-inl.h defines them.
enum class StepKind : uint8_t {
  kAffine,       // fma(x, a, b)
  kDivide,       // x / a
  kRound,        // x at the precision of `dtype`
  kClamp,        // min(max(x, a), b)
  kReplace,      // x == a ? b : x
  kBelow,        // x < a, as 1 or 0
  kAtMost,       // x <= a
  kLog,          // ln x
  kLogOfRest,    // ln(1 - x)
  kErfInv,       // erfinv(x)
  kXlaErfInv,    // the same, with XLA's loss of digits near 1
  kKeepScaled,   // x ? a * b : 0
  kKeepDivided,  // x ? a / b : 0
  kMaskScaled,   // a * x * b, so a dropped NaN stays
};

// A constant, or the matching element of one of the op's two input tensors.
struct Argument {
  double constant = 0;
  int operand = -1;

  constexpr Argument(double value = 0) : constant(value) {}
  static constexpr Argument Operand(int index) {
    Argument argument;
    argument.operand = index;
    return argument;
  }
  OPL_HOST_DEVICE constexpr bool is_tensor() const { return operand >= 0; }
};

struct Step {
  StepKind kind = StepKind::kAffine;
  DType dtype = DType::kAuto;
  Argument a;
  Argument b;
};

inline constexpr int kMaxOperands = 2;
inline constexpr int kMaxSteps = 16;

// Try k of a rejected value reads the same words, 2^56 * k blocks further on. Half of all tries or
// more are accepted, so the last is never reached.
inline constexpr int kTryShift = 56;
inline constexpr int kMaxTries = 256;

// What becomes of the values. Element i is the one for place i, or for category or sample i.
enum class Method : uint8_t {
  kFill,
  // Permutations start from 0 to n - 1.
  kSwapBackScaled,       // For each i in turn, swap i with floor((i + 1) * value / 2^64).
  kSwapBack,             // Swap i with the value itself.
  kSwapForward,          // Swap i with i + value mod (n - i).
  kSortRepeatedly,       // JAX: `sort_passes` stable sorts, each by the values under a new key.
  kSortThenShuffleTies,  // PyTorch on CUDA: a stable sort by the low `key_bits` bits.
  // Categories. A race takes the highest scores, and the lower index in a tie.
  kRaceOfRatios,      // weight / value
  kRaceOfSums,        // logit + value
  kFixedPointSearch,  // Finds value / 2^64 in exact sums of the weights. multinomial-inl.h.
  kFloatSearch,       // Frameworks on the CPU: finds the value in rounded, normalised sums.
};

OPL_HOST_DEVICE constexpr bool IsRace(Method method) {
  return method == Method::kRaceOfRatios || method == Method::kRaceOfSums;
}

struct Program {
  Method method = Method::kFill;
  int sort_passes = 0;
  int key_bits = 0;
  uint64_t tie_offset = 0;  // In words. Place t shuffles its ties with GPU thread t's words.
  DType score_type = DType::kAuto;  // A framework rounds scores to it. Native ones stay float64.

  Source source = Source::kPhilox;
  int64_t source_threads = 0;  // For the dropout sources.
  Grid grid;                   // With a grid, the source is kPhiloxAcross.
  int64_t count = 0;           // Of the whole tensor, not of a window.
  uint64_t advance = 0;        // What the call adds to a generator's offset.

  Draw draw = Draw::kBits;
  DType value_type = DType::kF32;  // f32, f64, u32 or u64.
  DrawParams params;
  DType serial_type = DType::kF32;  // The precision that a serial source works in.

  bool rejects = false;  // Values outside this closed interval, NaN too, are drawn again.
  double accept_from = 0;
  double accept_to = 0;

  DType operand_rounding = DType::kF64;  // Operands take this precision before any step.
  int step_count = 0;
  Step steps[kMaxSteps];  // A dropout's last step takes the mask, as 1 or 0.

  // Paddle overwrites elements 0, stride, 2 * stride, ... of the flattened tensor.
  int64_t diagonal_count = 0;
  int64_t diagonal_stride = 1;
  double diagonal_value = 0;
};

}  // namespace opl
