test_support_lib = static_library(
  'test_support',
  'op.cc',
  'tensor.cc',
  include_directories: [public_includes, test_includes],
  dependencies: gtest_dep,
  build_by_default: false,
)

# The tests' own loops need no tuning, and unoptimised they compile several times faster.
test_options = ['optimization=0']
test_dep = declare_dependency(
  include_directories: test_includes,
  link_with: test_support_lib,
  dependencies: [oplane_internal_dep, gtest_dep],
)
