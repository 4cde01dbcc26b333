// The native recipe. docs/streams.md states every rule here, and none may change.
#include <algorithm>
#include <cmath>

#include "core/error.h"
#include "random/blocks.h"
#include "random/recipe.h"

namespace opl {
namespace {

Builder Start(const DrawSpec& spec, Draw draw, DType values) {
  constexpr Source kSources[] = {Source::kPhilox, Source::kThreefry, Source::kArs};
  Builder program(kSources[static_cast<int>(spec.engine)], draw, values, spec.count);
  program.advance = 1;
  return program;
}

Builder Start(const DrawSpec& spec, Draw draw) { return Start(spec, draw, spec.compute_type()); }

Program Bits(const DrawSpec& spec) {
  return Start(spec, Draw::kBits, SizeOf(spec.dtype) == 8 ? DType::kU64 : DType::kU32);
}

Program Normal(const DrawSpec& spec) {
  return Start(spec, Draw::kNormal).Affine(spec.std, spec.mean);
}

[[noreturn]] void RefuseEmptyInterval(const DrawSpec& spec) {
  Invalid("low is {} and high is {}; no {} lies between them", spec.low, spec.high,
          Name(spec.dtype));
}

Program Uniform(const DrawSpec& spec) {
  const bool single = spec.low == spec.high;
  const double least =
      single ? RoundLike(spec.dtype, spec.low) : LeastAtOrAbove(spec.dtype, spec.low);
  const double greatest = single ? least : GreatestBelow(spec.dtype, spec.high);
  if (least > greatest) RefuseEmptyInterval(spec);
  const double low = RoundLike(spec.compute_type(), spec.low);
  const double width = RoundLike(spec.compute_type(), spec.high - spec.low);
  const double unit = spec.is_double() ? 0x1p-53 : 0x1p-24;
  Builder program = Start(spec, Draw::kUniform);
  // The draw does it all if the unit can be folded into the width, and `low` needs no guard.
  if (low >= least && RoundLike(spec.compute_type(), width * unit) / unit == width) {
    program.params.greatest = greatest;
    return program.Affine(width * unit, low);
  }
  program.params.greatest = 1;
  return program.Multiply(unit)
      .Then(StepKind::kAffine, width, low)
      .Then(StepKind::kClamp, least, greatest);
}

Program Randint(const DrawSpec& spec) {
  const Draw draw = spec.range >> 32 == 0 ? Draw::kNarrowInteger : Draw::kWideInteger;
  return Start(spec, draw, DType::kU64).Integers(spec.first, spec.range);
}

Builder Coin(const DrawSpec& spec, double p, DType values) {
  Builder program = Start(spec, Draw::kCoin, values);
  program.params.threshold = static_cast<uint64_t>(p * 0x1p32);
  return program;
}

Program Bernoulli(const DrawSpec& spec) {
  if (!spec.p.is_tensor()) return Coin(spec, spec.p.constant, DType::kF32);
  // (word + 1) / 2^32 <= p is the coin's own test.
  return Start(spec, Draw::kScaledWord, DType::kF64)
      .Affine(0x1p-32, 0x1p-32)
      .Then(StepKind::kAtMost, spec.p);
}

Builder Proposals(const DrawSpec& spec, Draw draw, double from, double to) {
  Builder program = Start(spec, draw);
  program.rejects = true;
  program.accept_from = from;
  program.accept_to = to;
  return program;
}

// Rejection, with whichever proposal is accepted about half the time or more. Tail and flat draws
// are measured from a bound, so they keep their digits however far the mean is.
Builder TruncatedProposals(const DrawSpec& spec) {
  const double mean = spec.mean.constant;
  const double std = spec.std.constant;
  const double low = std::max(spec.low, -Largest(spec.dtype));
  const double high = std::min(spec.high, Largest(spec.dtype));
  const double a = (low - mean) / std;
  const double b = (high - mean) / std;
  const double width = (high - low) / std;
  const double nearest = std::clamp(std::clamp(0.0, a, b), -1e150, 1e150);
  if (a < 0 && b > 0 && width >= 2.5) {
    return Proposals(spec, Draw::kNormal, a, b).Affine(std, mean);
  }
  const double root = std::sqrt(nearest * nearest + 4);
  const double rate = (std::abs(nearest) + root) / 2;  // Robert's best, for a tail.
  if ((a < 0 && b > 0) || width * rate <= 1) {
    Builder program = Proposals(spec, Draw::kFlatProposal, 0, 1);
    // z^2 - nearest^2, with z = nearest + start + x * width.
    const double start = a >= 0 ? 0 : (b <= 0 ? -width : a);
    program.params.barrier[0] = start * (start + 2 * nearest);
    program.params.barrier[1] = 2 * width * (start + nearest);
    program.params.barrier[2] = width * width;
    if (high - low > Largest(spec.compute_type())) {
      Invalid("low is {} and high is {}; their distance is beyond {}", low, high, Name(spec.dtype));
    }
    return program.Affine(high - low, low);
  }
  // (z - rate)^2, with z = |nearest| + x / rate, is (x - 1)^2 / rate^2.
  Builder program = Proposals(spec, Draw::kTailProposal, 0, width * rate);
  const double inverse = 1 / rate;
  program.params.barrier[0] = program.params.barrier[2] = inverse * inverse;
  program.params.barrier[1] = -2 * inverse * inverse;
  return a >= 0 ? program.Affine(std / rate, low) : program.Affine(-std / rate, high);
}

Program TruncatedNormal(const DrawSpec& spec) {
  const double least = LeastAbove(spec.dtype, spec.low);
  const double greatest = GreatestBelow(spec.dtype, spec.high);
  if (least > greatest) RefuseEmptyInterval(spec);
  return TruncatedProposals(spec).Then(StepKind::kClamp, least, greatest);
}

Program Exponential(const DrawSpec& spec) {
  return Start(spec, Draw::kExponential).Multiply(1 / spec.rate);
}

Program Gumbel(const DrawSpec& spec) {
  return Start(spec, Draw::kGumbel).Affine(spec.std, spec.mean);
}

Program Dropout(const DrawSpec& spec) {
  return Coin(spec, 1 - spec.p.constant, spec.compute_type());
}

double DropoutScale(DType /*dtype*/, double p) { return 1 / (1 - p); }

Program Randperm(const DrawSpec& spec) {
  return Start(spec, Draw::kBits, DType::kU64).Using(Method::kSwapBackScaled);
}

Program Multinomial(const DrawSpec& spec) {
  Builder program = !spec.is_race()
                        ? Start(spec, Draw::kBits, DType::kU64).Using(Method::kFixedPointSearch)
                    : spec.logits ? Start(spec, Draw::kGumbel).Using(Method::kRaceOfSums)
                                  : Start(spec, Draw::kExponential).Using(Method::kRaceOfRatios);
  program.count *= spec.is_race() ? spec.categories : spec.samples;
  return program;
}

// The key is changed first, so that a child's seed is no value that its parent draws.
Stream FoldIn(const Stream& parent, uint64_t data) {
  constexpr uint64_t kFoldKey = 0x6F706C616E652F2F;
  const auto [low, high] =
      PhiloxBlock({.key = parent.key ^ kFoldKey, .low = parent.low + data, .high = parent.high});
  return {.key = low, .high = high};
}

constexpr Rule Own(std::string_view op, DTypeSet dtypes, Program (*make)(const DrawSpec&)) {
  return {op, dtypes, make, Match::kBitExact, Evidence::kDefinition};
}

constexpr Rule kRules[] = {
    Own("normal", kFloatTypes, Normal),
    Own("uniform", kFloatTypes, Uniform),
    Own("bits", kIntegerTypes, Bits),
    Own("randint", kIntegerTypes, Randint),
    Own("bernoulli", kAllTypes, Bernoulli),
    Own("truncated_normal", kFloatTypes, TruncatedNormal),
    Own("exponential", kFloatTypes, Exponential),
    Own("gumbel", kFloatTypes, Gumbel),
    Own("dropout", kFloatTypes, Dropout),
    Own("randperm", {DType::kI32, DType::kI64}, Randperm),
    Own("multinomial", kFloatTypes, Multinomial),
};

}  // namespace

constinit const RecipeBook kNativeBook{.name = "native",
                                       .release = "1",
                                       .seed_rule = SeedRule::kOffsetIsStream,
                                       .rules = kRules,
                                       .dropout_scale = DropoutScale,
                                       .fold_in = FoldIn};

}  // namespace opl
