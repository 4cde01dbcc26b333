// PyTorch's CUDA generator, in eager mode.
#include <algorithm>
#include <cfloat>
#include <cmath>

#include "core/error.h"
#include "core/integer.h"
#include "random/compat/shared.h"

namespace opl::compat {

Builder OnGrid(const DrawSpec& spec, Draw draw, DType values, int values_per_block, bool splits) {
  Builder program(Source::kPhiloxAcross, draw, values, spec.count);
  program.grid = {.max_threads = spec.max_threads,
                  .values_per_block = values_per_block,
                  .split_element_size = splits ? SizeOf(spec.dtype) : 0};
  program.advance = program.grid.Advance(spec.count);
  return program;
}

Builder CurandUnit(const DrawSpec& spec, bool splits) {
  return spec.is_double() ? OnGrid(spec, Draw::kCurandUnit53, DType::kF64, 2, splits)
                          : OnGrid(spec, Draw::kCurandUnit24, DType::kF32, 4, splits);
}

Builder WrappedUniform(Builder unit, DType dtype, const RoundedBounds& bounds) {
  unit.Affine(bounds.width, bounds.low);
  if (kHalfTypes.Has(dtype))
    return unit.Round(dtype).Then(StepKind::kReplace, bounds.high, bounds.low);
  unit.params.least = bounds.low;
  unit.params.greatest = bounds.high;
  return unit;
}

// The logarithm is kept away from 0.
Builder CudaExponential(Builder unit, const DrawSpec& spec) {
  const double epsilon = spec.is_double() ? DBL_EPSILON : FLT_EPSILON;
  return unit.Then(StepKind::kLog)
      .Then(StepKind::kClamp, -INFINITY, -epsilon / 2)
      .Multiply(-1 / RoundLike(spec.compute_type(), spec.rate));
}

Program CudaBernoulli(const DrawSpec& spec) {
  if (!spec.p.is_tensor()) return CurandUnit(spec, true).Then(StepKind::kBelow, spec.p);
  Builder program(Source::kPhiloxAcross, Draw::kCurandUnit24, spec.compute_type(), spec.count);
  program.advance = 12;
  return program.Then(StepKind::kAtMost, spec.p);
}

Program CudaDropout(const DrawSpec& spec) {
  if (spec.p.constant == 0 || spec.p.constant == 1) return TrivialDropout(spec);
  int width = std::min(8, 16 / SizeOf(spec.dtype));
  while (spec.count % width != 0) width /= 2;
  const Source source = width == 8   ? Source::kDropoutBy8
                        : width == 4 ? Source::kDropoutBy4
                        : width == 2 ? Source::kDropoutBy2
                                     : Source::kDropoutBy1;
  Builder program(source, Draw::kCurandUnit24, spec.compute_type(), spec.count);
  const Grid launch{.max_threads = spec.max_threads};
  program.source_threads = launch.Threads(spec.count);
  program.advance = launch.Advance(spec.count);
  return program.Then(StepKind::kBelow, 1 - spec.p.constant);
}

double CudaDropoutScale(DType dtype, double p) {
  return 1 / RoundLike(dtype == DType::kF64 ? DType::kF64 : DType::kF32, 1 - p);
}

// The keys have enough bits that nine permutations in ten have no tie.
Program CudaRandperm(const DrawSpec& spec, bool wide_draws) {
  const auto n = static_cast<double>(spec.count);
  const int bits = std::min(
      64, static_cast<int>(std::ceil(std::log2(n - (6 * n * n + 1) / (12 * std::log(0.9))))));
  DrawSpec keys = spec;
  keys.dtype = bits > 32 ? DType::kI64 : DType::kI32;
  Builder program = wide_draws || bits > 32
                        ? OnGrid(keys, Draw::kModulo64, DType::kU64, 2, true).HighWordFirst()
                        : OnGrid(keys, Draw::kModulo32, DType::kU64, 4, true);
  program.Integers(0, bits > 32 ? UINT64_MAX : UINT32_MAX).Using(Method::kSortThenShuffleTies);
  program.key_bits = std::max(bits, 1);
  program.tie_offset = program.advance;
  program.advance += RoundUp(spec.count, 4);
  return program;
}

namespace {

Program Normal(const DrawSpec& spec) {
  Builder program =
      OnGrid(spec, Draw::kCurandNormal, spec.compute_type(), spec.is_double() ? 2 : 4, true);
  if (!spec.mean.is_tensor() && !spec.std.is_tensor()) return program.Affine(spec.std, spec.mean);
  if (!spec.std.is_tensor()) program.Multiply(spec.std);
  return ApplyTorchTensors(program, spec);
}

Program Uniform(const DrawSpec& spec) {
  return WrappedUniform(CurandUnit(spec, true), spec.dtype,
                        RoundedBounds(spec.dtype, spec.low, spec.high));
}

Program Randint(const DrawSpec& spec) {
  return (spec.range >> 28 != 0
              ? OnGrid(spec, Draw::kModulo64, DType::kU64, 2, true).HighWordFirst()
              : OnGrid(spec, Draw::kModulo32, DType::kU64, 4, true))
      .Integers(spec.first, spec.range);
}

Program Exponential(const DrawSpec& spec) { return CudaExponential(CurandUnit(spec, true), spec); }
Program TruncatedNormal(const DrawSpec& spec) { return TorchTruncatedNormal(spec, Uniform, false); }
Program Gumbel(const DrawSpec& spec) { return TorchGumbel(spec, Exponential); }
Program Randperm(const DrawSpec& spec) { return CudaRandperm(spec, true); }

Program Multinomial(const DrawSpec& spec) {
  if (!spec.is_race()) {
    Unsupported(
        "replacement is set; on a GPU, PyTorch's several samples then hang on the order of a "
        "parallel sum");
  }
  return TorchRace(spec, Exponential);
}

constexpr Rule kRules[] = {
    {"normal", {DType::kF32}, Normal, kWithinTolerance, kRealOutput},
    {"normal", kHalfTypes | DTypeSet{DType::kF64}, Normal, kWithinTolerance, kSourceOnly},
    {"uniform", {DType::kF32}, Uniform, kBitExact, kRealOutput},
    {"uniform", kHalfTypes | DTypeSet{DType::kF64}, Uniform, kBitExact, kSourceOnly},
    {"randint", kTorchIntegers, Randint, kBitExact, kSourceOnly},
    {"bernoulli", kTorchTypes, CudaBernoulli, kBitExact, kSourceOnly},
    {"truncated_normal", kFloatTypes, TruncatedNormal, kWithinTolerance, kSourceOnly},
    {"exponential", kFloatTypes, Exponential, kWithinTolerance, kSourceOnly},
    {"dropout", kFloatTypes, CudaDropout, kBitExact, kSourceOnly},
    {"randperm", kIndexTypes, Randperm, kBitExact, kSourceOnly},
    {"multinomial", kFloatTypes, Multinomial, kWithinTolerance, kSourceOnly},
    {"gumbel", kFloatTypes, Gumbel, kWithinTolerance, kSourceOnly},
};

}  // namespace
}  // namespace opl::compat

constinit const opl::RecipeBook opl::kTorchCudaBook{.name = "torch-cuda",
                                                    .release = "2.10",
                                                    .seed_rule = SeedRule::kOffsetInWords,
                                                    .rules = compat::kRules,
                                                    .needs_card = true,
                                                    .dropout_step = StepKind::kMaskScaled,
                                                    .dropout_scale = compat::CudaDropoutScale};
