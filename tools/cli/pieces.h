// Draws a tensor of any size in bounded memory.
#pragma once

#include <functional>

#include "library.h"

namespace opl::cli {

struct Draw {
  std::string op;
  Attributes attributes;
  opl_random_state state;
  std::vector<int64_t> start;  // The window.
  std::vector<int64_t> size;
  // For the whole of a serial recipe's tensor, where each window would cost all that precedes it.
  opl_generator* generator = nullptr;
};

// Hands `take` the window's elements in row-major order, a piece at a time, and shows progress
// on standard error once a run has lasted a while.
void DrawInPieces(opl_context* context, Draw& draw, int64_t count,
                  const std::function<void(const HostTensor&)>& take);

}  // namespace opl::cli
