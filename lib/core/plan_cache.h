#pragma once

#include <array>
#include <cstdint>

#include "core/fork_safe_mutex.h"
#include "core/plan.h"
#include "core/plan_key.h"

namespace opl {

// A bounded, set-associative cache. Within a set, the plan unused for longest makes way.
class PlanCache {
 public:
  static constexpr size_t kWays = 8;
  static constexpr size_t kSets = 128;
  static constexpr size_t kLongestKey = 8192;  // In words. Longer ones are not kept.

  // `make` runs with no lock held.
  PlanRef FindOrMake(const PlanKey& key, FunctionRef<PlanRef()> make);

 private:
  struct Entry {
    uint64_t hash = 0;
    uint64_t last_use = 0;
    Vector<uint64_t> key;
    PlanRef plan;
  };

  ForkSafeMutex mutex_;
  uint64_t clock_ = 0;
  std::array<std::array<Entry, kWays>, kSets> sets_;
};

}  // namespace opl
