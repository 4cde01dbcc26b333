// Host tensors for tests, with guard bytes around and between their elements.
#pragma once

#include <cstddef>
#include <cstdint>
#include <vector>

#include "oplane/tensor.h"

namespace opl::test {

using Shape = std::vector<int64_t>;

// The nearest value of a float dtype, ties to even. It shares no code with the library.
double RoundTo(opl_dtype dtype, double value);

class Tensor {
 public:
  // Every byte starts as a guard. The data is aligned to its element size and no further.
  Tensor(opl_dtype dtype, const Shape& shape, const Shape& strides = {});
  explicit Tensor(const opl_tensor_desc& desc);
  // A row-major tensor of these values, each rounded to the dtype.
  static Tensor Of(opl_dtype dtype, const Shape& shape, const std::vector<double>& values);

  const opl_tensor_desc& desc() const { return desc_; }
  opl_dtype dtype() const { return desc_.dtype; }
  Shape shape() const { return {desc_.shape, desc_.shape + desc_.rank}; }
  int64_t size() const { return size_; }
  void* data() { return storage_.data() + origin_; }
  std::vector<std::byte>& storage() { return storage_; }

  // All by row-major index. Bits are the stored element, zero-extended.
  double Get(int64_t index) const;
  uint64_t GetBits(int64_t index) const;
  void Set(int64_t index, double value);
  void SetBits(int64_t index, uint64_t bits);
  std::vector<double> Values() const;
  std::vector<uint64_t> Bits() const;

  bool GuardsIntact() const;
  bool Untouched() const;  // No byte at all was written.

 private:
  size_t Locate(int64_t index) const;

  opl_tensor_desc desc_;
  int64_t size_ = 1;
  size_t element_size_;
  size_t origin_;
  std::vector<std::byte> storage_;
};

}  // namespace opl::test
