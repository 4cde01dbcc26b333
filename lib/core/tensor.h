// Shapes and checked tensor layouts.
#pragma once

#include <algorithm>
#include <array>
#include <cstdint>
#include <initializer_list>
#include <span>
#include <string_view>

#include "core/dtype.h"

namespace opl {

inline constexpr int kMaxRank = OPL_MAX_RANK;

// Far above any memory, and low enough that byte counts and random block indices cannot overflow.
inline constexpr int64_t kMaxElements = int64_t{1} << 56;

// One number per axis.
class Dims {
 public:
  Dims() = default;
  Dims(std::initializer_list<int64_t> values) : Dims({values.begin(), values.size()}, "a shape") {}
  // Refuses more than kMaxRank values.
  Dims(std::span<const int64_t> values, std::string_view argument);
  static Dims Filled(int rank, int64_t value);

  int rank() const { return rank_; }
  int64_t& operator[](int axis) { return values_[axis]; }
  int64_t operator[](int axis) const { return values_[axis]; }
  const int64_t* begin() const { return values_.data(); }
  const int64_t* end() const { return values_.data() + rank_; }
  void push_back(int64_t value);
  bool operator==(const Dims& other) const { return std::ranges::equal(*this, other); }

 private:
  std::array<int64_t, kMaxRank> values_{};
  int rank_ = 0;
};

// Refuses negative sizes, and shapes whose non-empty axes hold more than kMaxElements.
int64_t CountElements(const Dims& shape, std::string_view argument = "shape");

Dims RowMajorStrides(const Dims& shape);

// NumPy's rule. The names are for the refusal.
Dims BroadcastShapes(const Dims& a, std::string_view a_name, const Dims& b,
                     std::string_view b_name);

// A layout whose element count and byte extent are known not to overflow.
struct TensorDesc {
  DType dtype = DType::kAuto;
  Dims shape;
  Dims strides;  // In elements.
  int64_t count = 0;
  int64_t begin_byte = 0;  // The bytes touched, relative to the data pointer.
  int64_t end_byte = 0;

  static TensorDesc Strided(DType dtype, const Dims& shape, const Dims& strides,
                            std::string_view argument);
  static TensorDesc Dense(DType dtype, const Dims& shape, std::string_view argument = "shape");
  static TensorDesc FromC(const opl_tensor_desc* desc, std::string_view argument);
  opl_tensor_desc ToC() const;

  int rank() const { return shape.rank(); }
  bool IsRowMajor() const;
  bool SameLayout(const TensorDesc& other) const;

  // The strides that read this tensor as if it had `target` for its shape.
  Dims BroadcastStrides(const Dims& target, std::string_view argument) const;

  // Refuses strides under which two indices share an element.
  void RequireNoSelfOverlap(std::string_view argument) const;
};

}  // namespace opl
