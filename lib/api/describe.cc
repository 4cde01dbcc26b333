#include "oplane/describe.h"

#include "api/handles.h"
#include "api/json_result.h"
#include "ops/registry.h"

using namespace opl;

opl_status opl_describe_ops(char** json) { return ReturnJson("describe_ops", json, DescribeOps); }

opl_status opl_describe_plan(const opl_plan* plan, char** json) {
  return ReturnJson("describe_plan", json, [&](Json& out) {
    out.Object([&] { NonNull(FromHandle(plan), "plan").Describe(out); });
  });
}

void opl_string_destroy(char* text) { Free(text); }
