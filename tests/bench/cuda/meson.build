if has_cuda and get_option('python')
  benchmark(
    'cuda',
    peers_python[0],
    args: [peers_python[1], files('cuda_bench.py')],
    env: bench_env,
    timeout: 0,
  )
endif
