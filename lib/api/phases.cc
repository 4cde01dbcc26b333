#include "api/phases.h"

#include <algorithm>
#include <cstring>

#include "api/guard.h"
#include "api/handles.h"
#include "core/thread_pool.h"

namespace opl {
namespace {

// Fields past the caller's struct_size were added after it was compiled, and keep their defaults.
void ReadAttributeStruct(const void* attributes, Request& request) {
  const auto* bytes = static_cast<const std::byte*>(attributes);
  size_t struct_size = 0;
  if (bytes != nullptr) {
    std::memcpy(&struct_size, bytes, sizeof struct_size);
    if (struct_size < sizeof struct_size) {
      Invalid("attributes.struct_size is {}; set it to the size of the struct", struct_size);
    }
  }
  size_t at = sizeof struct_size;
  for (size_t i = 0; i < request.op->attributes.size(); ++i) {
    const AttributeSpec& spec = request.op->attributes[i];
    AttributeValue& value = request.attributes[i];
    const auto read = [&]<class Field>(Field& field) {
      at = (at + alignof(Field) - 1) & ~(alignof(Field) - 1);
      const bool present = at + sizeof field <= struct_size;
      if (present) std::memcpy(&field, bytes + at, sizeof field);
      at += sizeof field;
      return present;
    };
    bool present = false;
    if (spec.type == AttributeType::kBool || spec.type == AttributeType::kDType) {
      int32_t narrow = 0;
      present = read(narrow);
      value.as_int = narrow;
    } else if (spec.type == AttributeType::kInts || spec.type == AttributeType::kFloats) {
      present = read(value.as_ints);
    } else {
      present = read(value.as_int);
    }
    if (present) continue;
    if (spec.required) Invalid("{} is missing; it is required", spec.name);
    value = DefaultValue(spec);
  }
}

}  // namespace

void ClearPlanOutputs(opl_plan** plan, size_t* workspace_size) {
  if (workspace_size != nullptr) *workspace_size = 0;
  Cleared(plan, "plan");
  NonNull(workspace_size, "workspace_size");
}

void PlanRequest(opl_context* context, const Request& request, opl_plan** plan,
                 size_t* workspace_size) {
  const opl_executor& executor = NonNull(context, "context").executor;
  const int threads = executor.run != nullptr ? executor.thread_count : ThreadCount();
  PlanRef made = context->cache.FindOrMake(PlanKey(request, threads), [&] {
    return PlanRef(new Plan(request, context->backend, Workers(threads, executor)));
  });
  *workspace_size = made->workspace_size();
  *plan = ToHandle(made.release());
}

opl_status PlanTyped(const OpDef& op, opl_context* context,
                     std::initializer_list<const opl_tensor_desc*> tensors, const void* attributes,
                     opl_plan** plan, size_t* workspace_size) noexcept {
  return Guard(op.name, [&] {
    ClearPlanOutputs(plan, workspace_size);
    Request request;
    request.op = &op;
    std::ranges::copy(tensors, request.tensors.begin());
    ReadAttributeStruct(attributes, request);
    PlanRequest(context, request, plan, workspace_size);
  });
}

opl_status ExecuteTyped(const OpDef& op, const opl_plan* plan,
                        std::initializer_list<const void*> buffers, const opl_random_state* state,
                        void* workspace, size_t workspace_size, void* stream) noexcept {
  return Guard(op.name, [&] {
    const Plan& planned = NonNull(FromHandle(plan), "plan");
    if (&planned.op() != &op) Invalid("plan was made for {}", planned.op().name);
    planned.Execute(const_cast<void* const*>(buffers.begin()), state, workspace, workspace_size,
                    stream);
  });
}

}  // namespace opl
