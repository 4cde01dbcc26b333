#include "core/plan_cache.h"

#include <algorithm>

namespace opl {
namespace {

PlanRef Share(const PlanRef& plan) {
  plan->Retain();
  return PlanRef(plan.get());
}

}  // namespace

PlanRef PlanCache::FindOrMake(const PlanKey& key, FunctionRef<PlanRef()> make) {
  const auto words = key.words();
  if (words.size() > kLongestKey) return make();
  const uint64_t hash = key.Hash();
  auto& set = sets_[hash % kSets];
  {
    const std::scoped_lock lock(mutex_);
    for (Entry& entry : set) {
      if (entry.hash != hash || entry.key.size() != words.size() ||
          std::memcmp(entry.key.data(), words.data(), words.size_bytes()) != 0) {
        continue;
      }
      entry.last_use = ++clock_;
      return Share(entry.plan);
    }
  }
  PlanRef plan = make();
  Entry entry{.hash = hash, .key = {words.begin(), words.end()}, .plan = Share(plan)};
  const std::scoped_lock lock(mutex_);  // Released before the evicted entry is destroyed.
  entry.last_use = ++clock_;
  std::swap(entry, *std::ranges::min_element(set, {}, &Entry::last_use));
  return plan;
}

}  // namespace opl
