mkl = []
foreach name : ['mkl_intel_lp64', 'mkl_sequential', 'mkl_core']
  mkl += meson.get_compiler('cpp').find_library(name, required: false, disabler: true)
endforeach

benchmark(
  'mkl',
  executable(
    'mkl',
    'mkl.cc',
    dependencies: [bench_dep, mkl],
    export_dynamic: true,
    link_args: '-Wl,--no-as-needed',
  ),
  timeout: 0,
)

foreach name : ['frameworks', 'sweep']
  benchmark(
    name,
    peers_python[0],
    args: [peers_python[1], files(name + '.py')],
    env: bench_env,
    timeout: 0,
  )
endforeach
