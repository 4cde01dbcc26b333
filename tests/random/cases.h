// Every op, dtype and recipe that the library says it has, as calls on a tensor of any shape.
#pragma once

#include <string>
#include <vector>

#include "random/support.h"

namespace opl::test {

struct Case {
  std::string op;
  opl_dtype dtype;
  std::string compat;
  std::string engine;

  std::string Name() const {
    return compat + " " + engine + " " + op + " " + opl_dtype_name(dtype);
  }
  bool is_native() const { return compat == "native"; }

  // The part of `shape` that starts at `start` and has `size`.
  Op Part(const Shape& shape, const Shape& start, const Shape& size) const;
  Op Whole(const Shape& shape) const { return Part(shape, Shape(shape.size()), shape); }
};

// The ops that fill a tensor, dropout among them. GPU recipes get a card of 768 threads.
std::vector<Case> FillCases();

// The elements of a window of `whole`.
std::vector<uint64_t> Slice(const Tensor& whole, const Shape& start, const Shape& size);

}  // namespace opl::test
