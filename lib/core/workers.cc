#include "core/workers.h"

#include <algorithm>
#include <atomic>
#include <exception>

#include "core/float_env.h"
#include "core/integer.h"
#include "core/thread_pool.h"

namespace opl {

void Workers::Run(int tasks, FunctionRef<void(int)> task) const {
  std::atomic<bool> failed = false;
  std::exception_ptr failure;
  auto guarded = [&](int index) {
    const DefaultFloatEnv env;
    try {
      task(index);
    } catch (...) {
      if (!failed.exchange(true)) failure = std::current_exception();
    }
  };
  if (executor_.run == nullptr) {
    RunOnPool(count_, tasks, guarded);
  } else {
    const auto call = [](void* erased, int32_t index) {
      (*static_cast<decltype(guarded)*>(erased))(index);
    };
    executor_.run(executor_.user, tasks, call, &guarded);
  }
  if (failure) std::rethrow_exception(failure);
}

void Workers::Share(int64_t size, int64_t grain,
                    FunctionRef<void(int64_t, int64_t, int)> body) const {
  const int64_t grains = CeilDiv(size, grain);
  const auto workers = static_cast<int>(std::min<int64_t>(count_, grains));
  std::atomic<int64_t> next = 0;
  Run(workers, [&](int worker) {
    // Shares shrink as the work runs out: few claims at first, and an even finish.
    int64_t first = next.load(std::memory_order_relaxed);
    while (first < grains) {
      const int64_t share = CeilDiv(grains - first, 2 * workers);
      if (!next.compare_exchange_weak(first, first + share, std::memory_order_relaxed)) continue;
      body(first * grain, std::min(share * grain, size - first * grain), worker);
      first = next.load(std::memory_order_relaxed);
    }
  });
}

}  // namespace opl
