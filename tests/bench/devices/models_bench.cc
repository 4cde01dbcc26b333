// A model beside `cpu` on a large normal, and the time that `explain` takes.
#include <chrono>
#include <memory>
#include <stdexcept>
#include <thread>

#include "bench/ratio.h"
#include "oplane/devices.h"

namespace opl::bench {
namespace {

void Check(opl_status status) {
  if (status != OPL_OK) throw std::runtime_error(opl_last_error());
}

std::shared_ptr<opl_context> Open(const char* device) {
  const opl_context_options options{
      .struct_size = sizeof options, .device = device, .black_list = "", .strict = 1};
  opl_context* context = nullptr;
  Check(opl_context_create(&options, &context));
  return {context, opl_context_destroy};
}

opl_attribute ShapeAttribute(int64_t count) {
  return {.name = "shape", .type = OPL_ATTRIBUTE_INT, .value = {.as_int = count}};
}

Contender Normal(const char* device, const char* compat,
                 const std::shared_ptr<std::vector<float>>& out) {
  const opl_attribute attributes[] = {
      ShapeAttribute(std::ssize(*out)),
      {.name = "compat", .type = OPL_ATTRIBUTE_STRING, .value = {.as_string = compat}}};
  opl_plan* made = nullptr;
  size_t size = 0;
  Check(opl_plan_create(Open(device).get(), "normal", nullptr, 0, attributes, 2, &made, &size));
  const std::shared_ptr<opl_plan> plan(made, opl_plan_destroy);
  const auto workspace = std::make_shared<std::vector<char>>(size);
  return {
      device, [=] {
        void* const buffers[] = {nullptr, nullptr, out->data()};
        const opl_random_state state = opl_state_from_seed(42, 0);
        Check(opl_plan_execute(plan.get(), buffers, 3, &state, workspace->data(), size, nullptr));
      }};
}

// A new context each time, so that no cached plan helps.
void CompareExplain(const char* op, const char* device) {
  const auto explain = [=] {
    const opl_attribute shape = ShapeAttribute(int64_t{1} << 40);
    char* json = nullptr;
    Check(opl_explain(Open(device).get(), op, nullptr, 0, &shape, 1, &json));
    opl_string_destroy(json);
  };
  const auto wait = [] { std::this_thread::sleep_for(std::chrono::milliseconds(10)); };
  Compare(std::string("explain 2^40 ") + op, 1, 1, {{device, explain}, {"a wait of 10 ms", wait}});
}

}  // namespace

void AddComparisons() {
  const auto out = std::make_shared<std::vector<float>>(1 << 24);
  const auto compare = [&](const char* device, const char* compat, int threads) {
    Check(opl_set_num_threads(threads));
    Compare(std::string("normal 16M ") + device + " " + compat + " x" +
                std::to_string(opl_get_num_threads()),
            static_cast<double>(out->size()), 0.5,
            {Normal(device, compat, out), Normal("cpu", compat, out)});
  };
  for (const char* device : {"ascend950", "ascend960dt", "kunlun1", "kunlun2"}) {
    compare(device, "native", 1);
  }
  compare("ascend950", "ascend", 1);
  compare("ascend950", "ascend-torch", 1);
  for (const char* device : {"ascend350", "R200"}) compare(device, "native", 0);
  CompareExplain("normal", "kunlun2");
  CompareExplain("StatelessRandomNormalV3", "ascend950");
  CompareExplain("StatelessNormal", "ascend960dt");
}

}  // namespace opl::bench
