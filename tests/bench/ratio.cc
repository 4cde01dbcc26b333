#include "ratio.h"

#include <benchmark/benchmark.h>

#include <algorithm>
#include <cstdio>
#include <map>

namespace opl::bench {
namespace {

struct Comparison {
  std::string name;
  double items;
  double target;
  std::vector<std::string> contenders;
};

std::vector<Comparison> comparisons;

// Noise only ever adds time, so the best of many short runs is the steadiest figure.
class RatioReporter : public benchmark::BenchmarkReporter {
 public:
  bool ReportContext(const Context& /*context*/) override { return true; }

  void ReportRuns(const std::vector<Run>& runs) override {
    for (const Run& run : runs) {
      if (run.run_type != Run::RT_Iteration) continue;
      const double time = run.GetAdjustedRealTime();
      double& best = nanoseconds_.try_emplace(run.run_name.function_name, time).first->second;
      best = std::min(best, time);
    }
  }

  void Finalize() override {
    std::printf("%-44s %12s %8s  %-26s %8s %7s %7s\n", "case", "ns", "G/s", "fastest peer", "G/s",
                "ratio", "target");
    for (const Comparison& comparison : comparisons) Print(comparison);
  }

 private:
  void Print(const Comparison& comparison) const {
    std::vector<std::pair<double, std::string>> times;
    for (const std::string& contender : comparison.contenders) {
      const auto found = nanoseconds_.find(comparison.name + "/" + contender);
      if (found == nanoseconds_.end()) return;
      times.emplace_back(found->second, contender);
    }
    const double ours = times[0].first;
    const auto& [theirs, peer] = *std::min_element(times.begin() + 1, times.end());
    std::printf("%-44s %12.0f %8.3f  %-26s %8.3f %6.2fx %6.2fx%s\n", comparison.name.c_str(), ours,
                comparison.items / ours, peer.c_str(), comparison.items / theirs, theirs / ours,
                comparison.target, theirs / ours < comparison.target ? "  MISSED" : "");
  }

  std::map<std::string, double> nanoseconds_;
};

}  // namespace

void Compare(const std::string& name, double items, double target,
             const std::vector<Contender>& contenders) {
  Comparison& comparison = comparisons.emplace_back(name, items, target);
  for (const Contender& contender : contenders) {
    comparison.contenders.push_back(contender.name);
    benchmark::RegisterBenchmark(name + "/" + contender.name, [run = contender.run](
                                                                  benchmark::State& state) {
      run();
      for ([[maybe_unused]] auto each : state) run();
    })->UseRealTime();
  }
}

}  // namespace opl::bench

// Arguments are Google Benchmark's, such as --benchmark_filter=normal.
int main(int argc, char** argv) {
  std::string defaults[] = {"--benchmark_min_time=0.003s", "--benchmark_repetitions=15",
                            "--benchmark_enable_random_interleaving=true"};
  std::vector<char*> arguments(argv, argv + argc);
  for (std::string& flag : defaults) arguments.insert(arguments.begin() + 1, flag.data());
  int count = static_cast<int>(arguments.size());
  benchmark::Initialize(&count, arguments.data());
  opl::bench::AddComparisons();
  opl::bench::RatioReporter reporter;
  benchmark::RunSpecifiedBenchmarks(&reporter);
}
