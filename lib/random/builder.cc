#include "random/builder.h"

#include <algorithm>
#include <cmath>
#include <limits>

#include "core/error.h"
#include "primitives/scalar_lanes.h"
// Kernels follow their lanes type.
#include "random/steps-inl.h"

namespace opl {
namespace {

struct FloatFormat {
  int digits;
  int least_exponent;
  double largest;
};

FloatFormat FormatOf(DType dtype) {
  switch (dtype) {
    case DType::kF16: return {11, -14, 65504};
    case DType::kBF16: return {8, -126, 0x1.FEp127};
    case DType::kF32: return {24, -126, std::numeric_limits<float>::max()};
    default: return {53, -1022, std::numeric_limits<double>::max()};
  }
}

bool IsIdentity(double factor, double term) { return factor == 1 && term == 0; }

}  // namespace

double RoundLike(DType dtype, double x) { return scalar::RoundStep(dtype, x); }

Argument RoundLike(DType dtype, Argument x) {
  return x.is_tensor() ? x : RoundLike(dtype, x.constant);
}

double LeastAtOrAbove(DType dtype, double x) {
  const auto [digits, least_exponent, largest] = FormatOf(dtype);
  if (x > largest) return INFINITY;
  if (x <= -largest) return -largest;
  const int unit = std::max(std::ilogb(x), least_exponent) - digits + 1;
  const double units = std::ceil(std::ldexp(x, -unit));
  return std::ldexp(x > 0 ? std::max(units, 1.0) : units, unit) + 0.0;
}

double LeastAbove(DType dtype, double x) {
  return LeastAtOrAbove(dtype, std::nextafter(x, INFINITY));
}

double GreatestBelow(DType dtype, double x) { return 0.0 - LeastAbove(dtype, -x); }

double Largest(DType dtype) { return FormatOf(dtype).largest; }

Builder::Builder(Source from, Draw by, DType values, int64_t elements) {
  source = from;
  draw = by;
  value_type = values;
  serial_type = values;
  count = elements;
}

Builder& Builder::Affine(Argument factor, Argument term) {
  if (!factor.is_tensor() && !term.is_tensor()) {
    if (step_count == 0 && !rejects && IsIdentity(params.scale, params.shift)) {
      params.scale = factor.constant;
      params.shift = term.constant;
      return *this;
    }
    if (IsIdentity(factor.constant, term.constant)) return *this;
  }
  return Then(StepKind::kAffine, factor, term);
}

Builder& Builder::Round(DType dtype) {
  if (SizeOf(dtype) >= SizeOf(value_type)) return *this;
  const Step* last = step_count > 0 ? &steps[step_count - 1] : nullptr;
  if (last != nullptr && last->kind == StepKind::kRound && last->dtype == dtype) return *this;
  Then(StepKind::kRound);
  steps[step_count - 1].dtype = dtype;
  return *this;
}

Builder& Builder::MultiplyThenAdd(DType dtype, Argument factor, Argument term) {
  const bool exact_so_far = step_count == 0 && !rejects && SizeOf(dtype) >= SizeOf(value_type) &&
                            params.shift == 0 &&
                            params.scale == std::ldexp(1.0, std::ilogb(params.scale));
  if (exact_so_far && !factor.is_tensor() && factor.constant == 1 && !term.is_tensor()) {
    params.shift = term.constant;
    return *this;
  }
  Round(dtype).Multiply(factor).Round(dtype);
  // Added apart even where it is 0, which turns a product of -0 into +0.
  return Then(StepKind::kAffine, 1.0, term);
}

Builder& Builder::Then(StepKind kind, Argument a, Argument b) {
  if (step_count == kMaxSteps) Fail(OPL_INTERNAL_ERROR, "the recipe has too many steps");
  steps[step_count++] = {.kind = kind, .a = a, .b = b};
  return *this;
}

Builder& Builder::Fraction(int bits, int dropped) {
  params.drop_bits = dropped;
  params.mask = (uint64_t{1} << bits) - 1;
  params.scale = std::ldexp(1.0, -bits);
  return *this;
}

Builder& Builder::Integers(int64_t first, uint64_t range) {
  params.base = first;
  params.range = range;
  params.reciprocal = ~uint64_t{0} / range;
  return *this;
}

Builder& Builder::HighWordFirst() {
  params.high_first = true;
  return *this;
}

Builder& Builder::Using(Method how) {
  method = how;
  return *this;
}

}  // namespace opl
