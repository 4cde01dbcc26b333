// Arithmetic on sizes that refuses to overflow. `what` names the quantity in the message.
#pragma once

#include <cstdint>
#include <string_view>

#include "core/error.h"

namespace opl {

inline int64_t CheckedAdd(int64_t a, int64_t b, std::string_view what) {
  int64_t sum = 0;
  if (__builtin_add_overflow(a, b, &sum)) Invalid("{} does not fit in 64 bits", what);
  return sum;
}

inline int64_t CheckedMul(int64_t a, int64_t b, std::string_view what) {
  int64_t product = 0;
  if (__builtin_mul_overflow(a, b, &product)) Invalid("{} does not fit in 64 bits", what);
  return product;
}

}  // namespace opl
