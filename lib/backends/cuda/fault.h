#pragma once

#include <cstdint>

#include "core/portable.h"

namespace opl::cuda {

// How a kernel reports bad tensor contents to the next call that waits. The default reports
// nothing.
struct Fault {
  uint32_t* word = nullptr;
  uint32_t code = 0;

  OPL_INLINE bool watched() const { return word != nullptr; }
  OPL_INLINE void Raise() const {
    if (watched()) *word = code;
  }
};

}  // namespace opl::cuda
