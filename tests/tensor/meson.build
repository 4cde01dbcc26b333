tensor_test = executable(
  'tensor_test',
  'batch_norm_test.cc',
  'cases.cc',
  'cast_test.cc',
  'elementwise_test.cc',
  'primitives_test.cc',
  'reduce_test.cc',
  'scalar_lanes_test.cc',
  dependencies: test_dep,
  override_options: test_options,
)
test('tensor', tensor_test, env: test_env, suite: 'unit', timeout: 120)
