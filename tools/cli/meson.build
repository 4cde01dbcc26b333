# Its own code is plumbing around the library, and compiles much faster with little optimisation.
oplane_program = executable(
  'oplane',
  'arguments.cc',
  'devices.cc',
  'draw.cc',
  'explain.cc',
  'library.cc',
  'main.cc',
  'npy_file.cc',
  'pieces.cc',
  'summary.cc',
  dependencies: [
    oplane_dep,
    dependency('CLI11', include_type: 'system'),
    dependency('nlohmann_json', include_type: 'system'),
  ],
  override_options: ['optimization=1'],
  install: true,
  install_rpath: '$ORIGIN/..' / get_option('libdir'),
)
