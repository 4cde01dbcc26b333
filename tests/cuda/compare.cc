#include "cuda/compare.h"

#include <cmath>

namespace opl::test {
namespace {

testing::AssertionResult SameTensors(Outcome& actual, Outcome& expected) {
  if (actual.status != OPL_OK) return testing::AssertionFailure() << actual.error;
  for (auto& [name, wanted] : expected.tensors) {
    Tensor& got = actual.tensors.at(name);
    if (got.storage() == wanted.storage()) continue;
    for (int64_t i = 0; i < wanted.size(); ++i) {
      if (got.GetBits(i) == wanted.GetBits(i)) continue;
      if (std::isnan(got.Get(i)) && std::isnan(wanted.Get(i))) continue;
      return testing::AssertionFailure()
             << name << " " << testing::PrintToString(wanted.shape()) << " has " << got.Get(i)
             << " at element " << i << ", not " << wanted.Get(i);
    }
  }
  return testing::AssertionSuccess();
}

}  // namespace

testing::AssertionResult MatchesCpu(Op op) {
  Outcome expected = op.On("cpu").Try();
  if (expected.status != OPL_OK) return testing::AssertionFailure() << "cpu: " << expected.error;
  Outcome unaligned = op.On("cuda").Try();
  if (auto result = SameTensors(unaligned, expected); !result) return result << ", unaligned";
  Outcome aligned = op.Aligned().Try();
  return SameTensors(aligned, expected);
}

}  // namespace opl::test
