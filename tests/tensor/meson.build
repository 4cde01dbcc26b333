primitives_manual = custom_target(
  input: meson.project_source_root() / 'docs/primitives.md',
  output: 'primitives_manual.inc',
  command: ['sed', '-n', '/^```cpp$/,/^```$/{/^```/!p}', '@INPUT@'],
  capture: true,
)
tensor_test = executable(
  'tensor_test',
  'batch_norm_test.cc',
  'cases.cc',
  'cast_test.cc',
  'elementwise_test.cc',
  'manual_test.cc',
  primitives_manual,
  'primitives_test.cc',
  'reduce_test.cc',
  'scalar_lanes_test.cc',
  dependencies: test_dep,
  override_options: test_options,
)
test('tensor', tensor_test, env: test_env, suite: 'unit', timeout: 120)
