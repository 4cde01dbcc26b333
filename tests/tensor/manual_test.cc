// The examples of docs/primitives.md, on every SIMD target.
#include <gmock/gmock.h>

#include <numeric>
#include <vector>

#include "primitives/targets.h"

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "tensor/manual_test.cc"
#include <hwy/foreach_target.h>

#include "primitives/highway_tiles-inl.h"
// Kernels follow their lanes type.
#include "ops/tensor/elementwise-inl.h"
#include "ops/tensor/folds-inl.h"
#include "primitives/block-inl.h"
#include "primitives/tiles-inl.h"

OPL_KERNELS_BEGIN
namespace {

#include "primitives_manual.inc"

void CheckSoftsign() {
  using V = Simd<float, 4>;
  const BoundOp<SoftsignOp, float> softsign({.real = {2}});
  std::vector<float> values{-6, 0, 2, 14};
  Store(softsign(Group<V, 1>{Load<V>(values.data())}), values.data());
  EXPECT_THAT(values, testing::ElementsAre(-0.75, 0, 0.5, 0.875));
}

void CheckRunningSums() {
  for (const int count : {1, 5, 16, 37}) {
    std::vector<int16_t> x(count);
    std::iota(x.begin(), x.end(), -9);
    std::vector<int16_t> expected(count + 1, 777);
    std::vector<int16_t> out = expected;
    std::partial_sum(x.begin(), x.end(), expected.begin());
    RunningSums<Simd<int32_t, 16>>(x.data(), out.data(), count);
    EXPECT_EQ(out, expected);
  }
}

}  // namespace
OPL_KERNELS_END

#if HWY_ONCE
#include <hwy/targets.h>

namespace opl {
namespace {

TEST(Manual, TheNewOpAndTheNewKernelWork) {
  for (const int64_t target : hwy::SupportedAndGeneratedTargets()) {
    OPL_FOR_ISA(Isa{target}, CheckSoftsign)();
    OPL_FOR_ISA(Isa{target}, CheckRunningSums)();
  }
}

}  // namespace
}  // namespace opl
#endif
