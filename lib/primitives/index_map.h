// From a row-major index to each tensor's offset, without a division. nvcc compiles this too.
#pragma once

#include <bit>
#include <cstdint>

#include "core/integer.h"
#include "core/strided_loop.h"

namespace opl {

// Divides by multiplying. U is uint32_t or uint64_t, and both numbers must leave its top bit clear.
template <class U>
class FastDivisor {
 public:
  FastDivisor() = default;
  // `divisor` is 1 or more.
  explicit FastDivisor(U divisor)
      : divisor_(divisor),
        shift_(std::bit_width(divisor - 1)),
        multiplier_(static_cast<U>((((Uint128{1} << shift_) - divisor) << kBits) / divisor + 1)) {}

  struct Result {
    U quotient;
    U remainder;
  };

  OPL_INLINE Result Divide(U number) const {
    using Product = std::conditional_t<kBits == 32, uint64_t, Uint128>;
    const U quotient = (static_cast<U>(Product{number} * multiplier_ >> kBits) + number) >> shift_;
    return {.quotient = quotient, .remainder = number - quotient * divisor_};
  }

 private:
  static constexpr int kBits = 8 * sizeof(U);

  U divisor_ = 1;
  int shift_ = 0;
  U multiplier_ = 1;
};

// A loop that also finds any element quickly. uint32_t serves up to 2^31 elements.
template <int kTensors, class U = uint64_t>
struct IndexMap : StridedLoop<kTensors> {
  using Offsets = StridedLoop<kTensors>::Offsets;

  struct Place {
    Offsets offsets;
    int64_t row;  // The positions on the last two axes.
    int64_t column;
  };

  IndexMap() = default;
  explicit IndexMap(const StridedLoop<kTensors>& loop) : StridedLoop<kTensors>(loop) {
    for (int axis = 1; axis < loop.rank; ++axis) {
      if (loop.shape[axis] > 0) divisors[axis] = FastDivisor<U>(static_cast<U>(loop.shape[axis]));
    }
  }

  OPL_INLINE Place Locate(int64_t index) const {
    Place place{};
    auto rest = static_cast<U>(index);
    for (int axis = this->rank - 1; axis >= 0; --axis) {
      auto position = static_cast<int64_t>(rest);
      if (axis > 0) {
        const auto [quotient, remainder] = divisors[axis].Divide(rest);
        position = static_cast<int64_t>(remainder);
        rest = quotient;
      }
      if (axis == this->rank - 1) place.column = position;
      if (axis == this->rank - 2) place.row = position;
      OPL_UNROLL
      for (int t = 0; t < kTensors; ++t)
        place.offsets.of[t] += position * this->strides[axis].of[t];
    }
    return place;
  }

  FastDivisor<U> divisors[kMaxRank];
};

}  // namespace opl
