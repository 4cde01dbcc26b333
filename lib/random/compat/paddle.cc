// Paddle's GPU and CPU generators. Its scalars pass through float32, even for float64.
#include <cmath>
#include <numbers>

#include "core/error.h"
#include "random/compat/shared.h"

namespace opl::compat {
namespace {

double AsAttribute(double x) { return RoundLike(DType::kF32, x); }

RoundedBounds Bounds(const DrawSpec& spec) {
  return {spec.compute_type(), AsAttribute(spec.low), AsAttribute(spec.high)};
}

// Paddle reserves four values to a block even where a block holds two, so its next call repeats
// bits.
Builder WithPaddleAdvance(Builder program) {
  program.advance = Grid{.max_threads = program.grid.max_threads}.Advance(program.count);
  return program;
}

Program GpuUniform(const DrawSpec& spec) {
  const RoundedBounds bounds = Bounds(spec);
  Builder program = spec.has_op_seed ? Builder(Source::kMinstd, Draw::kScaledWord,
                                               spec.compute_type(), spec.count)
                                           .Then(StepKind::kDivide, 0x1p31 - 2)
                                     : WithPaddleAdvance(CurandUnit(spec, false));
  if (!spec.has_op_seed) program.params.greatest = 1;  // A draw of 1 becomes 0.
  return program.Then(StepKind::kAffine, bounds.width, bounds.low);
}

Program GpuNormal(const DrawSpec& spec) {
  RefuseTensors(spec, "mean or std");
  const int per_block = spec.is_double() ? 2 : 4;
  return (spec.has_op_seed ? Builder(Source::kMinstd, Draw::kMinstdNormal, DType::kF64, spec.count)
                           : WithPaddleAdvance(OnGrid(spec, Draw::kCurandNormal,
                                                      spec.compute_type(), per_block, false)))
      .Affine(AsAttribute(spec.std.constant), AsAttribute(spec.mean.constant));
}

Program GpuExponential(const DrawSpec& spec) {
  DrawSpec rounded = spec;
  rounded.rate = AsAttribute(spec.rate);
  return CudaExponential(WithPaddleAdvance(CurandUnit(spec, false)), rounded);
}

void RequireIntBounds(const DrawSpec& spec) {
  if (spec.first < INT32_MIN || spec.range > UINT32_MAX ||
      spec.first > INT32_MAX - static_cast<int64_t>(spec.range)) {
    Unsupported("low is {} and the range is {}; Paddle's bounds have 32 bits", spec.first,
                spec.range);
  }
}

Program GpuRandint(const DrawSpec& spec) {
  RequireIntBounds(spec);
  return OnGrid(spec, Draw::kModulo32, DType::kU64, 4, false).Integers(spec.first, spec.range);
}

Program GpuRandperm(const DrawSpec& spec) { return CudaRandperm(spec, false); }

Builder Canonical(const DrawSpec& spec, DType values) {
  return {Source::kPaddleWords, Draw::kCanonical, values, spec.count};
}

Program CpuUniform(const DrawSpec& spec) {
  const RoundedBounds bounds = Bounds(spec);
  return Canonical(spec, spec.compute_type())
      .MultiplyThenAdd(spec.compute_type(), bounds.width, bounds.low);
}

Program CpuNormal(const DrawSpec& spec) {
  RefuseTensors(spec, "mean or std");
  return Builder(Source::kPaddleNormals, Draw::kGiven, spec.compute_type(), spec.count)
      .MultiplyThenAdd(spec.compute_type(), AsAttribute(spec.std.constant),
                       AsAttribute(spec.mean.constant));
}

Program CpuRandint(const DrawSpec& spec) {
  RequireIntBounds(spec);
  return Builder(Source::kPaddleIntegers, Draw::kBits, DType::kU64, spec.count)
      .Integers(spec.first, spec.range);
}

Program CpuBernoulli(const DrawSpec& spec) {
  const bool wide = (spec.p.is_tensor() ? spec.p_type : spec.dtype) == DType::kF64;
  return Canonical(spec, wide ? DType::kF64 : DType::kF32).Then(StepKind::kBelow, spec.p);
}

Program CpuExponential(const DrawSpec& spec) {
  return Canonical(spec, spec.compute_type())
      .Then(StepKind::kLogOfRest)
      .Multiply(-1 / AsAttribute(spec.rate));
}

Program CpuTruncatedNormal(const DrawSpec& spec) {
  const DType dtype = spec.dtype;
  const double mean = AsAttribute(spec.mean.constant);
  const double std = AsAttribute(spec.std.constant);
  const double low = AsAttribute(spec.low);
  const double high = AsAttribute(spec.high);
  const auto cdf = [&](double x) {
    const double z = RoundLike(dtype, RoundLike(dtype, x - mean) / std);
    return RoundLike(dtype, (1 + std::erf(z / std::numbers::sqrt2)) / 2);
  };
  return Canonical(spec, dtype)
      .MultiplyThenAdd(dtype, cdf(high) - cdf(low), cdf(low))
      .Affine(2.0, -1.0)
      .Then(StepKind::kErfInv)
      .Affine(std::numbers::sqrt2 * std, mean)
      .Then(StepKind::kClamp, low, high);
}

// It keeps what draws p or more. The draws are float32 even where the values are not.
Program CpuDropout(const DrawSpec& spec) {
  if (spec.p.constant == 0 || spec.p.constant == 1) return TrivialDropout(spec);
  return Canonical(spec, spec.dtype)
      .Round(DType::kF32)
      .Then(StepKind::kBelow, AsAttribute(spec.p.constant))
      .Affine(-1.0, 1.0);
}

double CpuDropoutDivisor(DType /*dtype*/, double p) { return AsAttribute(1 - AsAttribute(p)); }

Program CpuMultinomial(const DrawSpec& spec) {
  if (spec.logits || (!spec.replacement && spec.samples > 1)) {
    Unsupported(
        "under compat 'paddle-cpu' it takes probabilities, and several samples only with "
        "replacement");
  }
  Builder program = Canonical(spec, spec.dtype).Using(Method::kFloatSearch);
  program.count *= spec.samples;
  program.score_type = spec.dtype;
  return program;
}

Program CpuRandperm(const DrawSpec& spec) {
  return Builder(Source::kPaddleShuffle, Draw::kBits, DType::kU64, spec.count)
      .Using(Method::kSwapBack);
}

constexpr Rule kGpuRules[] = {
    {"normal", kFullFloats, GpuNormal, kWithinTolerance, kRealOutput},
    {"normal", kHalfTypes, GpuNormal, kWithinTolerance, kSourceOnly},
    {"uniform", kFullFloats, GpuUniform, kBitExact, kRealOutput},
    {"uniform", kHalfTypes, GpuUniform, kBitExact, kSourceOnly},
    {"randint", {DType::kI32}, GpuRandint, kBitExact, kRealOutput},
    {"randint", {DType::kI64}, GpuRandint, kBitExact, kSourceOnly},
    {"bernoulli", kTorchTypes, CudaBernoulli, kBitExact, kSourceOnly},
    {"exponential", {DType::kF32}, GpuExponential, kWithinTolerance, kRealOutput},
    {"exponential", kHalfTypes | DTypeSet{DType::kF64}, GpuExponential, kWithinTolerance,
     kSourceOnly},
    {"dropout", kFloatTypes, CudaDropout, kBitExact, kSourceOnly},
    {"randperm", kIndexTypes, GpuRandperm, kBitExact, kRealOutput},
};

constexpr Rule kCpuRules[] = {
    {"normal", kFloatTypes, CpuNormal, kWithinTolerance, kRealOutput},
    {"uniform", kFloatTypes, CpuUniform, kBitExact, kRealOutput},
    {"randint", kIndexTypes, CpuRandint, kBitExact, kRealOutput},
    {"bernoulli", kFullFloats | DTypeSet{DType::kBool}, CpuBernoulli, kBitExact, kRealOutput},
    {"exponential", kFullFloats, CpuExponential, kWithinTolerance, kRealOutput},
    {"truncated_normal", kFullFloats, CpuTruncatedNormal, kWithinTolerance, kRealOutput},
    {"dropout", kFullFloats, CpuDropout, kBitExact, kRealOutput},
    {"randperm", kIndexTypes, CpuRandperm, kBitExact, kRealOutput},
    {"multinomial", kFullFloats, CpuMultinomial, kWithinTolerance, kRealOutput},
};

}  // namespace
}  // namespace opl::compat

constinit const opl::RecipeBook opl::kPaddleGpuBook{.name = "paddle-gpu",
                                                    .release = "v100",
                                                    .seed_rule = SeedRule::kOffsetInWords,
                                                    .rules = compat::kGpuRules,
                                                    .needs_card = true,
                                                    .has_paddle_attributes = true,
                                                    .dropout_scale = compat::CudaDropoutScale};
constinit const opl::RecipeBook opl::kPaddleCpuBook{.name = "paddle-cpu",
                                                    .release = "3.3",
                                                    .seed_rule = SeedRule::kSerial,
                                                    .rules = compat::kCpuRules,
                                                    .has_paddle_attributes = true,
                                                    .dropout_step = StepKind::kKeepDivided,
                                                    .dropout_scale = compat::CpuDropoutDivisor};
