// What the tensor ops ask of a back end. nvcc compiles this header too.
//
// Except in batch norm, the inputs have the first slots of an execution and the output the next,
// while in a Layouts the output is operand 0 and the inputs follow.
#pragma once

#include <cstdint>

#include "core/op_def.h"
#include "ops/tensor/elementwise.h"
#include "primitives/layouts.h"

namespace opl {

struct TensorWork : Work {
  enum class Kind : uint8_t {
    kElementwise,
    kCast,
    kOneHot,
    kReduce,
    kSoftmax,
    kBatchNorm,
    kBatchNormGrad,
  };

  explicit TensorWork(Kind kind) : kind(kind) {}

  const Kind kind;
  DType dtype = DType::kAuto;  // Of the first input.
  DType out_dtype = DType::kAuto;
  Layouts layouts;
};

// All operands have one dtype.
struct ElementwiseWork final : TensorWork {
  ElementwiseWork() : TensorWork(Kind::kElementwise) {}
  bool AllowsInPlace(int /*input*/, int /*output*/) const override { return true; }

  int op = 0;  // The place in ElementwiseOps.
  int inputs = 0;
  ElementwiseParameters parameters;
  bool refuses_zero_divisor = false;  // A 0 in the last input is an error.
};

struct CastWork final : TensorWork {
  CastWork() : TensorWork(Kind::kCast) {}
  bool AllowsInPlace(int /*input*/, int /*output*/) const override { return true; }
};

// The layouts have out's shape, so x has stride 0 on the last axis.
struct OneHotWork final : TensorWork {
  OneHotWork() : TensorWork(Kind::kOneHot) {}

  int64_t classes = 0;
  bool allow_out_of_range = false;
};

enum class Reduction : uint8_t { kSum, kMean, kMax, kMin };

// The layouts have x's shape, so out has stride 0 on the reduced axes. A result is the total cast
// to out_dtype.
struct ReduceWork final : TensorWork {
  ReduceWork() : TensorWork(Kind::kReduce) {}

  Reduction reduction = Reduction::kSum;
  AxisSet axes = 0;
};

// The rank is at least 1.
struct SoftmaxWork final : TensorWork {
  SoftmaxWork() : TensorWork(Kind::kSoftmax) {}
  bool AllowsInPlace(int /*input*/, int /*output*/) const override { return true; }

  int axis = 0;
};

}  // namespace opl
