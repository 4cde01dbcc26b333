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
