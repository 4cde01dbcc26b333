#pragma once

#include <cstddef>
#include <cstdint>

#include "core/checked.h"
#include "core/integer.h"
#include "core/memory.h"

namespace opl {

// A typed stretch of the workspace.
template <class T>
struct ScratchArray {
  int64_t offset = 0;
  T* In(std::byte* workspace) const { return reinterpret_cast<T*>(workspace + offset); }
};

// Reserving gives both the offsets and the total, so the two cannot disagree.
class ScratchLayout {
 public:
  static constexpr int64_t kAlignment = 256;

  template <class T>
  ScratchArray<T> Reserve(int64_t count) {
    constexpr std::string_view kWhat = "the workspace size";
    if (count == 0) return {};
    const int64_t offset = RoundDown(CheckedAdd(size_, kAlignment - 1, kWhat), kAlignment);
    size_ = CheckedAdd(offset, CheckedMul(count, sizeof(T), kWhat), kWhat);
    return {.offset = offset};
  }

  int64_t size() const { return size_; }

 private:
  int64_t size_ = 0;
};

}  // namespace opl
