fuzz_dep = declare_dependency(
  compile_args: '-fsanitize=fuzzer',
  link_args: '-fsanitize=fuzzer',
  include_directories: include_directories('.'),
  dependencies: oplane_internal_dep,
)

# Each directory adds name: source. A corpus, if one is kept, is in corpus/<name>/.
fuzzers = {}
foreach area : ['random', 'devices', 'calls']
  subdir(area)
endforeach

foreach name, source : fuzzers
  test(
    name,
    find_program('run'),
    args: [
      executable('fuzz_' + name, source, dependencies: fuzz_dep),
      meson.current_source_dir() / 'corpus' / name,
    ],
    suite: 'fuzz',
  )
endforeach
