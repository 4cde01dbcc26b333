// tf.random.stateless_*, in eager mode.
#include <cmath>
#include <numbers>

#include "core/error.h"
#include "random/compat/shared.h"

namespace opl::compat {

Builder TensorFlowUnit(const DrawSpec& spec, DType dtype) {
  const DType values = dtype == DType::kF64 ? DType::kF64 : DType::kF32;
  return Builder(Source::kPhilox, Draw::kFraction, values, spec.count)
      .Fraction(FractionBits(dtype));
}

Builder TensorFlowNormal(const DrawSpec& spec) {
  return {Source::kPhilox, Draw::kTensorFlowNormal, spec.compute_type(), spec.count};
}

namespace {

Builder Scale(Builder program, const DrawSpec& spec) {
  program.operand_rounding = spec.dtype;
  return program.MultiplyThenAdd(spec.dtype, RoundLike(spec.dtype, spec.std),
                                 RoundLike(spec.dtype, spec.mean));
}

Program Normal(const DrawSpec& spec) {
  Builder program = TensorFlowNormal(spec);
  constexpr double kTwoPi = 2 * std::numbers::pi;
  if (!spec.is_double()) program.params.two_pi_rest = kTwoPi - static_cast<float>(kTwoPi);
  return Scale(program, spec);
}

Program Uniform(const DrawSpec& spec) {
  const RoundedBounds bounds(spec.dtype, spec.low, spec.high);
  return TensorFlowUnit(spec, spec.dtype).MultiplyThenAdd(spec.dtype, bounds.width, bounds.low);
}

Program TruncatedNormal(const DrawSpec& spec) {
  const double mean = spec.mean.constant;
  const double reach = 2 * spec.std.constant;
  const double slack = 1e-6 * reach;  // For bounds that the caller has computed.
  if (std::abs(spec.low - (mean - reach)) > slack || std::abs(spec.high - (mean + reach)) > slack) {
    Unsupported("low is {} and high is {}; TensorFlow cuts only at two deviations, {} and {}",
                spec.low, spec.high, mean - reach, mean + reach);
  }
  const Source source =
      spec.is_double() ? Source::kTensorFlowTruncated64 : Source::kTensorFlowTruncated32;
  return Scale({source, Draw::kGiven, spec.compute_type(), spec.count}, spec);
}

Program Randint(const DrawSpec& spec) {
  const Draw draw = spec.dtype == DType::kI64 ? Draw::kModulo64 : Draw::kModulo32;
  return Builder(Source::kPhilox, draw, DType::kU64, spec.count).Integers(spec.first, spec.range);
}

Program Bits(const DrawSpec& spec) {
  return Builder(Source::kPhilox, Draw::kBits, SizeOf(spec.dtype) == 8 ? DType::kU64 : DType::kU32,
                 spec.count);
}

// tf.nn.experimental.stateless_dropout keeps what draws p or more.
Program Dropout(const DrawSpec& spec) {
  return TensorFlowUnit(spec, spec.dtype)
      .Then(StepKind::kBelow, RoundLike(spec.dtype, spec.p))
      .Affine(-1.0, 1.0);
}

double DropoutScale(DType dtype, double p) { return RoundLike(dtype, 1 / (1 - p)); }

constexpr Rule kRules[] = {
    {"normal", kFloatTypes, Normal, kWithinTolerance, kRealOutput},
    {"uniform", kFloatTypes, Uniform, kBitExact, kRealOutput},
    {"bits", kIndexTypes | DTypeSet{DType::kU32, DType::kU64}, Bits, kBitExact, kRealOutput},
    {"randint", kIndexTypes, Randint, kBitExact, kRealOutput},
    {"truncated_normal", kFloatTypes, TruncatedNormal, kWithinTolerance, kRealOutput},
    {"dropout", kFloatTypes, Dropout, kBitExact, kRealOutput},
};

}  // namespace
}  // namespace opl::compat

constinit const opl::RecipeBook opl::kTensorFlowBook{.name = "tensorflow",
                                                     .release = "2.19",
                                                     .seed_rule = SeedRule::kTensorFlow,
                                                     .rules = compat::kRules,
                                                     .dropout_scale = compat::DropoutScale};
