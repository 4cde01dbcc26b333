// The steps that every distribution's definition takes.
#pragma once

#include "ops/random/common.h"

namespace opl {

class Fill {
 public:
  // Settles the window and `out`. With no shape from elsewhere, the inputs' shapes give it.
  Fill(Call& call, DType fallback);

  // A number that the output's dtype can hold.
  double Finite(std::string_view name) const;
  double NotNegative(std::string_view name) const;
  // The input of this name if the call has it, else `number`.
  Argument TensorOr(std::string_view name, double number, const ContentRule* rule);
  // Reads Paddle's attributes, and refuses them under any other recipe.
  void ReadOpSeed();
  void ReadDiagonal();

  Owned<Work> Finish();

  DrawSpec spec;

 private:
  void RequirePaddle(std::string_view name) const;

  Call& call_;
  Owned<RandomWork> work_;
  Window window_;
  int operands_ = 0;
  int64_t diagonal_count_ = 0;
};

}  // namespace opl
