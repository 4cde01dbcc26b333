// Many callers, a host's own pool, and fork. ThreadSanitizer makes the most of these.
#include <sys/wait.h>
#include <unistd.h>

#include <thread>

#include "core/planned.h"

namespace opl::test {
namespace {

constexpr int64_t kLarge = 200000;

template <class Body>
void OnEightThreads(const Body& body) {
  std::vector<std::jthread> threads(8);
  for (int i = 0; i < 8; ++i) threads[i] = std::jthread(body, i);
}

TEST(Threads, ManyCallersShareOnePlanAndThePool) {
  const ThreadCountOf three(3);
  const auto plan = PlanNormal(MakeContext(), kLarge);
  const std::vector<float> expected[] = {Fill(plan, 0), Fill(plan, 1)};
  OnEightThreads([&](int thread) {
    for (int turn = 0; turn < 10; ++turn)
      EXPECT_TRUE(Fill(plan, thread % 2) == expected[thread % 2]);
  });
}

TEST(Threads, ManyCallersFillAndEvictOneCache) {
  const auto context = MakeContext();
  const auto expected = Fill(PlanNormal(context, 3000));
  OnEightThreads([&](int thread) {
    for (int count = 1 + thread % 2; count < 3000; count += 2) {
      ASSERT_EQ(Fill(PlanNormal(context, count)).back(), expected[count - 1]);
    }
  });
}

TEST(Threads, AHostsExecutorRunsTheTasksInAnyOrder) {
  int tasks = 0;
  const auto backwards = [](void* user, int32_t count, void (*task)(void*, int32_t),
                            void* argument) {
    *static_cast<int*>(user) += count;
    while (count > 0) task(argument, --count);
  };
  const opl_executor executor{
      .struct_size = sizeof executor, .run = backwards, .user = &tasks, .thread_count = 4};
  EXPECT_TRUE(Fill(PlanNormal(MakeContext(nullptr, &executor), kLarge)) ==
              Fill(PlanNormal(MakeContext(), kLarge)));
  EXPECT_GE(tasks, 4);
}

TEST(Threads, AChildForkedInTheMidstOfWorkComputesAndExits) {
#ifdef OPL_SYSTEM_ALLOCATOR
  GTEST_SKIP() << "sanitizers cannot follow a fork with threads";
#endif
  const ThreadCountOf three(3);
  const auto context = MakeContext();
  const auto expected = Fill(PlanNormal(context, kLarge));
  const std::jthread busy([&](const std::stop_token& stop) {
    for (int turn = 0; !stop.stop_requested(); ++turn)
      Fill(PlanNormal(context, turn % 100 == 0 ? kLarge : 1));
  });
  for (int turn = 0; turn < 20; ++turn) {
    const pid_t child = fork();
    if (child == 0) {
      alarm(20);
      std::exit(Fill(PlanNormal(context, kLarge)) == expected ? 0 : 1);
    }
    int status = -1;
    waitpid(child, &status, 0);
    ASSERT_EQ(status, 0);
  }
}

}  // namespace
}  // namespace opl::test
