// Skips a whole test program on a machine without a GPU.
#include <gtest/gtest.h>

#include <cstdio>

#include "oplane/oplane.h"

int main(int argc, char** argv) {
  constexpr int kSkipped = 77;
  testing::InitGoogleTest(&argc, argv);
  const opl_context_options options{.struct_size = sizeof options, .device = "cuda"};
  opl_context* context = nullptr;
  if (opl_context_create(&options, &context) != OPL_OK) {
    std::puts(opl_last_error());
    return kSkipped;
  }
  opl_context_destroy(context);
  return RUN_ALL_TESTS();
}
