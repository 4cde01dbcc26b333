benchmark(
  'tensor',
  peers_python[0],
  args: [peers_python[1], files('tensor_bench.py')],
  env: bench_env,
  timeout: 0,
)
