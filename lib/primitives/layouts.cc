#include "primitives/layouts.h"

#include <algorithm>
#include <cstdlib>
#include <limits>
#include <numeric>
#include <utility>

namespace opl {

Layouts Layouts::OnAxes(AxisSet axes) const {
  Layouts result = *this;
  for (int axis = 0; axis < shape.rank(); ++axis) {
    if ((axes >> axis & 1) == 0) result.shape[axis] = 1;
  }
  return result;
}

Layouts Layouts::InMemoryOrderOf(int operand) const {
  if (count() == 0) return *this;  // Its strides may be anything.
  std::array<int, kMaxRank> order{};
  std::iota(order.begin(), order.end(), 0);
  const auto depth = [&](int axis) {
    const int64_t stride = strides[operand][axis];
    return std::pair(stride == 0 ? std::numeric_limits<int64_t>::min() : -std::abs(stride), axis);
  };
  const auto axes = std::span(order).first(shape.rank());
  std::ranges::partial_sort(axes, axes.end(), {}, depth);
  Layouts result = *this;
  for (int axis = 0; axis < shape.rank(); ++axis) {
    result.shape[axis] = shape[order[axis]];
    for (int t = 0; t < kMaxOperands; ++t) {
      if (strides[t].rank() > 0) result.strides[t][axis] = strides[t][order[axis]];
    }
  }
  return result;
}

}  // namespace opl
