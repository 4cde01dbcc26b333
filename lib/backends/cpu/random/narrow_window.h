// Windows whose runs are too short to be worth a call of the kernels each.
#pragma once

#include "backends/cpu/random/pipeline.h"

namespace opl::cpu {

bool IsNarrowWindow(const Pipeline& pipeline, const View& index);

// Makes elements [first, first + count) of the window, by drawing many runs' blocks at once.
void MakeNarrowWindow(const Pipeline& pipeline, const View& index, const Execution& execution,
                      const Stream& stream, int64_t first, int64_t count, const Sink& sink);

}  // namespace opl::cpu
