// Times contenders in one interleaved run, and prints how the first compares with the best of the
// rest. Each benchmark program defines AddComparisons; ratio.cc has main.
#pragma once

#include <functional>
#include <string>
#include <vector>

namespace opl::bench {

struct Contender {
  std::string name;
  std::function<void()> run;
};

// `items` is the work in one run. `target` is the speed ratio that the first is to reach.
void Compare(const std::string& name, double items, double target,
             const std::vector<Contender>& contenders);

void AddComparisons();

}  // namespace opl::bench
