// The library's own memory. Under AddressSanitizer, these also show that no failure leaks.
#include "core/memory.h"

#include <dlfcn.h>
#include <sys/resource.h>

#include <atomic>
#include <functional>

#include "core/planned.h"

namespace opl::test {
namespace {

#ifdef OPL_SYSTEM_ALLOCATOR
constexpr bool kSanitized = true;
#else
constexpr bool kSanitized = false;
#endif

std::atomic<int> allowed = 0;

// Lets `count` allocations through while it lives, and fails the rest.
struct Allowance {
  explicit Allowance(int count) {
    allowed = count;
    SetAllocationHook([](size_t) { return allowed-- > 0; });
  }
  Allowance(const Allowance&) = delete;
  Allowance& operator=(const Allowance&) = delete;
  ~Allowance() { SetAllocationHook(nullptr); }
};

// Fails each allocation of `attempt` in turn, and returns how many there were.
int FailEachAllocation(const std::function<opl_status()>& attempt) {
  for (int count = 0;; ++count) {
    const Allowance allowance(count);
    const opl_status status = attempt();
    if (status == OPL_OK) return count;
    if (status != OPL_OUT_OF_MEMORY) throw std::runtime_error(opl_last_error());
  }
}

std::vector<Op> OneOfEachKind() {
  const auto ones = [](const Shape& shape) {
    return Tabulate(OPL_FLOAT32, shape, [](int64_t) { return 1.0; });
  };
  return {Draws("normal", {3, 50}).With("std", ones({50})),
          Draws("uniform", {99}).Text("compat", "torch-cuda:a100"),
          Draws("truncated_normal", {99}).Float("low", 1).Float("high", 2),
          Op("dropout").With("x", ones({99})).Float("p", 0.5).Want("mask").Seed(1),
          Op("randperm").Int("n", 99).Text("compat", "jax").Seed(1),
          Op("multinomial").With("weights", ones({3, 9})).Text("compat", "torch-cpu").Seed(1),
          Op("cast").With("x", ones({9})).Int("dtype", OPL_INT8),
          Op("sum").With("x", ones({3, 9})),
          Op("softmax").With("x", ones({3, 9})),
          Op("conv2d").With("x", ones({1, 2, 5, 5})).With("w", ones({3, 2, 3, 3}))};
}

TEST(Allocation, EveryFailureInACallComesBackAsAStatus) {
  for (Op op : OneOfEachKind()) {
    for (const char* device : {"cpu", "ascend950", "kunlun2"}) {
      op.On(device);
      EXPECT_GT(FailEachAllocation([&] { return op.Try().status; }), 2);
    }
  }
}

TEST(Allocation, EveryFailureAroundAGeneratorOrADescriptionComesBackAsAStatus) {
  const auto parent = MakeGenerator("native", opl_state_from_seed(1, 0));
  const std::string saved = Save(parent);
  const opl_random_state seed = opl_state_from_seed(1, 0);
  opl_generator* made = nullptr;
  const std::function<opl_status()> makers[] = {
      [&] { return opl_generator_create("torch-cuda:threads=768", nullptr, &seed, &made); },
      [&] { return opl_generator_fold_in(parent.get(), 1, &made); },
      [&] { return opl_generator_restore(saved.data(), saved.size(), &made); }};
  for (const auto& make : makers) {
    EXPECT_GT(FailEachAllocation(make), 0);
    opl_generator_destroy(made);
  }
  char* text = nullptr;
  for (const auto describe : {opl_describe_ops, opl_describe_recipes}) {
    EXPECT_GT(FailEachAllocation([&] { return describe(&text); }), 0);
    opl_string_destroy(text);
  }
}

TEST(Allocation, ACachedPlanAndItsExecutionNeedNone) {
  const ThreadCountOf three(3);
  for (const char* device : {"cpu", "ascend950"}) {
    const auto context = MakeContext(device);
    const opl_tensor_desc out = Flat(200000);
    std::vector<float> values(200000);
    const opl_random_state state = opl_state_from_seed(42, 0);
    std::vector<char> workspace;
    for (const int allowance : {1000, 0}) {
      const Allowance limit(allowance);
      opl_plan* plan = nullptr;
      size_t size = 0;
      Check(opl_normal_plan(context.get(), nullptr, nullptr, &out, nullptr, &plan, &size));
      workspace.resize(size);
      allowed = 0;
      EXPECT_EQ(opl_normal_execute(plan, nullptr, nullptr, values.data(), &state, workspace.data(),
                                   size, nullptr),
                OPL_OK);
      opl_plan_destroy(plan);
    }
  }
}

TEST(Allocation, MemoryStaysFlatOverAMillionPlans) {
  if (kSanitized) GTEST_SKIP() << "sanitizers hold on to freed memory";
  const auto context = MakeContext();
  const auto peak_kib_after = [&](int first, int end) {
    for (int count = first; count < end; ++count) PlanNormal(context, count);
    rusage usage{};
    getrusage(RUSAGE_SELF, &usage);
    return usage.ru_maxrss;
  };
  const auto early = peak_kib_after(0, 50000);
  EXPECT_LT(peak_kib_after(50000, 1050000) - early, 4096);  // 4 bytes a plan.
}

TEST(Allocation, TheHostKeepsItsOwnMalloc) {
  if (kSanitized) GTEST_SKIP() << "sanitizers replace it";
  Dl_info where{};
  ASSERT_NE(dladdr(dlsym(RTLD_DEFAULT, "malloc"), &where), 0);
  EXPECT_THAT(where.dli_fname, testing::HasSubstr("/libc."));
}

}  // namespace
}  // namespace opl::test
