#include "core/tensor.h"

#include <cstdlib>

#include "core/error.h"
#include "core/text.h"

namespace opl {
namespace {

// Looks for index steps, not all zero, whose strides cancel. Nested axes settle at once; only
// interleaved ones, such as shape [3, 2] with strides [2, 3], need the search.
class OverlapSearch {
 public:
  explicit OverlapSearch(const TensorDesc& tensor) {
    for (int axis = 0; axis < tensor.rank(); ++axis) {
      if (tensor.shape[axis] == 1) continue;
      axes_[count_++] = {.stride = std::abs(tensor.strides[axis]), .last = tensor.shape[axis] - 1};
    }
    std::ranges::partial_sort(axes_, axes_.begin() + count_, std::greater(), &Axis::stride);
    for (int i = count_ - 1; i > 0; --i) {
      axes_[i - 1].reach = axes_[i].reach + axes_[i].stride * axes_[i].last;
    }
  }

  // Also true if the search runs too long to tell.
  bool MayOverlap() {
    return count_ > 0 && (axes_[count_ - 1].stride == 0 || Cancels(0, 0, false));
  }

 private:
  struct Axis {
    int64_t stride = 0;
    int64_t last = 0;
    int64_t reach = 0;  // How far the axes of smaller stride can move together.
  };

  bool Cancels(int index, int64_t sum, bool moved) {
    if (index == count_) return moved && sum == 0;
    const auto [stride, last, reach] = axes_[index];
    const int64_t low = std::max(moved ? -last : 0, (-reach - sum) / stride);
    const int64_t high = std::min(last, (reach - sum) / stride);
    for (int64_t step = low; step <= high; ++step) {
      if (--budget_ < 0 || Cancels(index + 1, sum + step * stride, moved || step != 0)) return true;
    }
    return false;
  }

  std::array<Axis, kMaxRank> axes_{};
  int count_ = 0;
  int budget_ = 1 << 22;
};

}  // namespace

Dims::Dims(std::span<const int64_t> values, std::string_view argument) {
  if (values.size() > kMaxRank) {
    Invalid("{} has {} axes; the limit is {}", argument, values.size(), kMaxRank);
  }
  std::ranges::copy(values, values_.begin());
  rank_ = static_cast<int>(values.size());
}

Dims Dims::Filled(int rank, int64_t value) {
  Dims dims;
  while (dims.rank() < rank) dims.push_back(value);
  return dims;
}

void Dims::push_back(int64_t value) {
  if (rank_ == kMaxRank) Invalid("the result has more than {} axes, which is the limit", kMaxRank);
  values_[rank_++] = value;
}

int64_t CountElements(const Dims& shape, std::string_view argument) {
  int64_t count = 1;
  bool empty = false;
  for (const int64_t size : shape) {
    if (size < 0) Invalid("{} is {}; sizes must not be negative", argument, ListText(shape));
    empty |= size == 0;
    if (size > 0 && (__builtin_mul_overflow(count, size, &count) || count > kMaxElements)) {
      Invalid("{} is {}; the limit is 2^56 elements", argument, ListText(shape));
    }
  }
  return empty ? 0 : count;
}

Dims RowMajorStrides(const Dims& shape) {
  Dims strides = shape;
  int64_t stride = 1;
  for (int axis = shape.rank() - 1; axis >= 0; --axis) {
    strides[axis] = stride;
    stride *= std::max<int64_t>(shape[axis], 1);
  }
  return strides;
}

Dims BroadcastShapes(const Dims& a, std::string_view a_name, const Dims& b,
                     std::string_view b_name) {
  Dims shape = a.rank() >= b.rank() ? a : b;
  const Dims& shorter = a.rank() >= b.rank() ? b : a;
  for (int axis = 0; axis < shorter.rank(); ++axis) {
    int64_t& size = shape[axis + shape.rank() - shorter.rank()];
    if (size == 1) size = shorter[axis];
    if (shorter[axis] != 1 && shorter[axis] != size) {
      Invalid("{} has shape {} and {} has shape {}; they do not broadcast", a_name, ListText(a),
              b_name, ListText(b));
    }
  }
  return shape;
}

TensorDesc TensorDesc::Strided(DType dtype, const Dims& shape, const Dims& strides,
                               std::string_view argument) {
  TensorDesc tensor{.dtype = dtype, .shape = shape, .strides = strides};
  tensor.count = CountElements(shape, argument);
  if (tensor.count == 0) return tensor;
  // Leaves room to add and subtract a few offsets without a further check.
  constexpr int64_t kMaxExtent = int64_t{1} << 60;
  tensor.end_byte = SizeOf(dtype);
  for (int axis = 0; axis < shape.rank(); ++axis) {
    // The stride of an axis of size 1 is never used, so its value must not matter.
    if (shape[axis] == 1 && (strides[axis] > kMaxElements || strides[axis] < -kMaxElements)) {
      tensor.strides[axis] = 0;
    }
    int64_t span = 0;
    const bool wraps =
        __builtin_mul_overflow((shape[axis] - 1) * SizeOf(dtype), strides[axis], &span);
    if (!wraps && span >= -kMaxExtent && span <= kMaxExtent) {
      (span < 0 ? tensor.begin_byte : tensor.end_byte) += span;
      if (tensor.end_byte - tensor.begin_byte <= kMaxExtent) continue;
    }
    Invalid("{} has strides {}, which span more than 2^60 bytes", argument, ListText(strides));
  }
  return tensor;
}

TensorDesc TensorDesc::Dense(DType dtype, const Dims& shape, std::string_view argument) {
  CountElements(shape, argument);
  return Strided(dtype, shape, RowMajorStrides(shape), argument);
}

TensorDesc TensorDesc::FromC(const opl_tensor_desc* desc, std::string_view argument) {
  const DType dtype = DTypeFromCode(Sized(desc, argument).dtype, argument);
  if (dtype == DType::kAuto) Invalid("{} has no dtype; only an output may leave it out", argument);
  if (desc->rank < 0 || desc->rank > kMaxRank) {
    Invalid("{} has rank {}; it must be from 0 to {}", argument, desc->rank, kMaxRank);
  }
  const auto rank = static_cast<size_t>(desc->rank);
  return Strided(dtype, Dims({desc->shape, rank}, argument), Dims({desc->strides, rank}, argument),
                 argument);
}

opl_tensor_desc TensorDesc::ToC() const {
  opl_tensor_desc desc{};
  desc.struct_size = sizeof desc;
  desc.dtype = static_cast<opl_dtype>(dtype);
  desc.rank = rank();
  std::ranges::copy(shape, desc.shape);
  std::ranges::copy(strides, desc.strides);
  return desc;
}

bool TensorDesc::IsRowMajor() const {
  return SameLayout({.dtype = dtype, .shape = shape, .strides = RowMajorStrides(shape)});
}

bool TensorDesc::SameLayout(const TensorDesc& other) const {
  if (SizeOf(dtype) != SizeOf(other.dtype) || shape != other.shape) return false;
  for (int axis = 0; axis < rank() && count > 0; ++axis) {
    if (shape[axis] > 1 && strides[axis] != other.strides[axis]) return false;
  }
  return true;
}

Dims TensorDesc::BroadcastStrides(const Dims& target, std::string_view argument) const {
  Dims result = Dims::Filled(target.rank(), 0);
  const int shift = target.rank() - rank();
  for (int axis = 0; axis < rank(); ++axis) {
    if (shift < 0 || (shape[axis] != 1 && shape[axis] != target[axis + shift])) {
      Invalid("{} has shape {}; it must broadcast to {}", argument, ListText(shape),
              ListText(target));
    }
    if (shape[axis] != 1) result[axis + shift] = strides[axis];
  }
  return result;
}

void TensorDesc::RequireNoSelfOverlap(std::string_view argument) const {
  if (count > 1 && OverlapSearch(*this).MayOverlap()) {
    Invalid("{} has shape {} and strides {}; an output must not overlap itself", argument,
            ListText(shape), ListText(strides));
  }
}

}  // namespace opl
