manual_test = custom_target(
  input: [meson.project_source_root() / 'docs/primitives.md', 'manual_test.cc.in'],
  output: 'manual_test.cc',
  command: [
    'awk',
    '''NR == FNR { if (/^```/) inside = /cpp/; else if (inside) blocks = blocks $0 ORS; next }
       { print /blocks go here/ ? blocks : $0 }'''.replace('\n', ' '),
    '@INPUT@',
  ],
  capture: true,
)
tensor_test = executable(
  'tensor_test',
  'batch_norm_test.cc',
  'cases.cc',
  'cast_test.cc',
  'elementwise_test.cc',
  manual_test,
  'primitives_test.cc',
  'reduce_test.cc',
  'scalar_lanes_test.cc',
  dependencies: test_dep,
  override_options: test_options,
)
test('tensor', tensor_test, env: test_env, suite: 'unit', timeout: 120)
