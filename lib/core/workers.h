#pragma once

#include <cstdint>

#include "core/function_ref.h"
#include "oplane/context.h"

namespace opl {

// The threads that a plan runs on: a fixed number, from our pool or the host's executor.
// Tasks run under the default floating-point environment. The first exception reaches the caller.
class Workers {
 public:
  Workers(int count, const opl_executor& executor) : count_(count), executor_(executor) {}

  int count() const { return count_; }

  // Runs task(0) to task(tasks - 1), each once.
  void Run(int tasks, FunctionRef<void(int)> task) const;

  // Covers [0, size) with calls of body(first, length, worker). Ranges start at multiples of
  // `grain`, the least work worth handing to another thread. No two calls with the same `worker`
  // in [0, count()) overlap in time, so it can index scratch memory.
  template <class Body>
  void ForRanges(int64_t size, int64_t grain, const Body& body) const {
    if (count_ > 1 && size > grain) {
      Share(size, grain, body);
    } else if (size > 0) {
      body(int64_t{0}, size, 0);
    }
  }

 private:
  void Share(int64_t size, int64_t grain, FunctionRef<void(int64_t, int64_t, int)> body) const;

  int count_;
  opl_executor executor_;  // Its `run` is null for our pool.
};

}  // namespace opl
