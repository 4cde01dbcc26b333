#pragma once

#define XXH_INLINE_ALL
#include <xxhash.h>

#include <cstdint>

#include "core/error.h"

namespace opl::devices {

// Checks in constant memory that tiles, seen in any order, cover [0, count) exactly once.
// They do just when each starts where one other ends, and then a sum of hash(end) - hash(start)
// over the tiles cancels down to hash(count) - hash(0). A wrong cover passes only if
// 64-bit hashes collide.
class Coverage {
 public:
  explicit Coverage(int64_t count) : count_(count) {}

  // Refuses a tile that is empty or leaves the tensor.
  void Add(int64_t first, int64_t length) {
    if (first < 0 || length <= 0 || length > count_ - first) {
      Fail(OPL_INTERNAL_ERROR, "a tile of {} elements at {} is not within the tensor's {}", length,
           first, count_);
    }
    written_ += length;
    ends_ += Hash(first + length) - Hash(first);
  }

  void Merge(const Coverage& other) {
    written_ += other.written_;
    ends_ += other.ends_;
  }

  void RequireExact() const {
    const auto count = static_cast<uint64_t>(count_);
    if (written_ == count && ends_ == Hash(count) - Hash(0)) return;
    Fail(OPL_INTERNAL_ERROR, "the tiles hold {} elements of {}: some were {}", written_, count,
         written_ < count   ? "never written"
         : written_ > count ? "written twice"
                            : "written twice and others never");
  }

 private:
  static uint64_t Hash(uint64_t index) { return XXH3_64bits(&index, sizeof index); }

  int64_t count_;
  uint64_t written_ = 0;
  uint64_t ends_ = 0;
};

}  // namespace opl::devices
