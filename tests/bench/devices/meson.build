benchmark(
  'models',
  executable('models_bench', 'models_bench.cc', dependencies: bench_dep),
  timeout: 0,
)
