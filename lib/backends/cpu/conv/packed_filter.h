#pragma once

#include "backends/cpu/conv/convolver.h"

namespace opl::cpu {

// The contents of conv2d_pack's output: a fingerprint of all that shaped the filter, where it
// starts, and the filter. It stays valid if it is copied, and is fastest where it was made.
class PackedFilter {
 public:
  PackedFilter(const ConvPass& pass, const Convolver& convolver);

  int64_t words() const { return words_; }

  // Refuses a vector of another length.
  void RequireWords(int64_t words) const;
  // Writes all but the filter, and returns its place.
  std::byte* Start(std::byte* packed) const;
  // Refuses a filter that was packed for something else.
  const std::byte* Open(const std::byte* packed) const;

 private:
  uint64_t fingerprint_;
  int64_t words_;
};

}  // namespace opl::cpu
