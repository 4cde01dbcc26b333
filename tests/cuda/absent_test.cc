// Runs with every GPU hidden, whether or not the build or the machine has CUDA.
#include "support/op.h"

namespace opl::test {
namespace {

using testing::AnyOf;
using testing::HasSubstr;

TEST(WithoutAGpu, CudaIsRefusedWithItsCauseAndTheCpuStillWorks) {
  Op op = Op("bits").Ints("shape", {1}).Text("dtype", "uint32").Seed(0);
  for (const char* device : {"cuda", "cuda:1"}) {
    const Outcome outcome = op.On(device).Try();
    EXPECT_THAT(outcome.status, AnyOf(OPL_DEVICE_ERROR, OPL_UNSUPPORTED));
    EXPECT_THAT(outcome.error, AnyOf(HasSubstr("has no NVIDIA driver"), HasSubstr("finds no GPU"),
                                     HasSubstr("built without CUDA")));
  }
  EXPECT_EQ(op.On("cpu").Run().GetBits(0), 0x6627E8D5);  // Philox's first published word.
}

}  // namespace
}  // namespace opl::test
