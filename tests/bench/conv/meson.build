if has_onednn
  benchmark(
    'conv_onednn',
    executable(
      'onednn_bench',
      'onednn_bench.cc',
      cpp_args: '-DOPL_LAYERS_FILE="@0@"'.format(meson.current_source_dir() / 'layers.txt'),
      include_directories: test_includes,
      link_with: ratio_lib,
      dependencies: oplane_internal_dep,
    ),
    timeout: 0,
  )
endif

# PyTorch's idle threads spin for 200 ms by default, which would take cores from the next contender.
conv_bench_env = bench_env
conv_bench_env.set('KMP_BLOCKTIME', '1')
# glibc would unmap each large result, and PyTorch would pay for its pages again.
conv_bench_env.set('MALLOC_MMAP_MAX_', '0')
conv_bench_env.set('MALLOC_TRIM_THRESHOLD_', '4000000000')
benchmark(
  'conv_torch',
  peers_python[0],
  args: [peers_python[1], files('torch_bench.py')],
  env: conv_bench_env,
  timeout: 0,
)
