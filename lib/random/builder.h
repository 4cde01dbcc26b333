// What a recipe's rules are given, and what they write programs with.
#pragma once

#include <cstdint>

#include "random/program.h"

namespace opl {

enum class Engine : uint8_t { kPhilox, kThreefry, kArs };

// One checked call of a random op. Each op sets the fields that it has.
struct DrawSpec {
  DType dtype = DType::kF32;  // Of the output, or of a multinomial's weights.
  int64_t count = 0;          // The whole tensor's elements; for a multinomial, its rows.
  Engine engine = Engine::kPhilox;
  int64_t max_threads = 0;  // The card of a GPU recipe.
  bool has_op_seed = false;

  Argument mean;  // Also a Gumbel's location and scale.
  Argument std = 1;
  Argument p;
  DType p_type = DType::kAuto;  // If p is a tensor.
  double low = 0;
  double high = 1;
  double rate = 1;
  int64_t first = 0;  // Integers lie in [first, first + range).
  uint64_t range = 0;

  int64_t categories = 0;
  int64_t samples = 0;
  bool replacement = false;
  bool logits = false;

  bool is_double() const { return dtype == DType::kF64; }
  DType compute_type() const { return is_double() ? DType::kF64 : DType::kF32; }
  // A single sample is the same with replacement or without.
  bool is_race() const { return !replacement || samples == 1; }
};

// The nearest value of a float dtype. The frameworks round float64 to 16 bits by way of float32.
double RoundLike(DType dtype, double x);
Argument RoundLike(DType dtype, Argument x);

// The neighbours of x among the finite values of a float dtype. Past the ends they are infinite.
double LeastAtOrAbove(DType dtype, double x);
double LeastAbove(DType dtype, double x);
double GreatestBelow(DType dtype, double x);
double Largest(DType dtype);

class Builder : public Program {
 public:
  Builder(Source from, Draw by, DType values, int64_t elements);
  explicit Builder(const Program& begun) : Program(begun) {}

  Builder& Affine(Argument factor, Argument term);
  Builder& Multiply(Argument factor) { return Affine(factor, -0.0); }
  Builder& Add(Argument term) { return Affine(1.0, term); }
  // The store rounds to the output's dtype anyway, so a program need not end with this.
  Builder& Round(DType dtype);
  // x * factor + term as two operations on tensors of `dtype` give it.
  Builder& MultiplyThenAdd(DType dtype, Argument factor, Argument term);
  Builder& Then(StepKind kind, Argument a = {}, Argument b = {});

  // For Draw::kFraction: a uniform in [0, 1) from `bits` bits above the lowest `dropped`.
  Builder& Fraction(int bits, int dropped = 0);
  // For the integer draws.
  Builder& Integers(int64_t first, uint64_t range);
  Builder& HighWordFirst();
  Builder& Using(Method how);
};

}  // namespace opl
