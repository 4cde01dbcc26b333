// What the opaque handles are.
#pragma once

#include <memory>

#include "core/backend.h"
#include "core/plan_cache.h"
#include "oplane/plan.h"

struct opl_context : opl::Allocated {
  std::shared_ptr<const opl::Backend> backend;
  opl_executor executor{};  // Its `run` is null for our pool.
  opl::PlanCache cache;
};

namespace opl {

inline const Plan* FromHandle(const opl_plan* plan) { return reinterpret_cast<const Plan*>(plan); }
inline Plan* FromHandle(opl_plan* plan) { return reinterpret_cast<Plan*>(plan); }
inline opl_plan* ToHandle(Plan* plan) { return reinterpret_cast<opl_plan*>(plan); }

}  // namespace opl
