test(
  'devices',
  executable(
    'devices_test',
    'parity_test.cc',
    'runner_test.cc',
    'support_test.cc',
    'tiling_test.cc',
    dependencies: test_dep,
    override_options: test_options,
  ),
  env: test_env,
  suite: 'unit',
)
