test(
  'neon',
  find_program('emulate'),
  args: [
    executable('digests', 'digests.cc', dependencies: oplane_internal_dep),
    dependency('libhwy').get_variable('includedir'),
  ],
  timeout: 900,
)
