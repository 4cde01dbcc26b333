// The library's one pool. Threads start when work first needs them, never on loading.
#pragma once

#include "core/function_ref.h"

namespace opl {

// Runs task(0) to task(count - 1) on up to `threads` threads, the caller among them. A caller that
// finds the pool busy runs all of its tasks itself. Tasks must not throw.
void RunOnPool(int threads, int count, FunctionRef<void(int)> task);

// How many threads later plans use.
int ThreadCount();
void SetThreadCount(int count);  // 0 restores the default.

}  // namespace opl
