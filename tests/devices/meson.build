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

if get_option('programs')
  test(
    'device_commands',
    find_program('python3'),
    args: ['-m', 'pytest', '-q', '-p', 'no:cacheprovider', files('commands_test.py')],
    env: {'OPLANE_PROGRAM': oplane_program.full_path()},
    depends: oplane_program,
  )
endif
