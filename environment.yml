# Everything that builds, tests and lints Oplane. tools/dev installs it into .env/.
name: oplane
channels:
  - conda-forge
dependencies:
  # Toolchain
  - gxx=14
  - gcc=14
  - sysroot_linux-64=2.28
  - meson=1.12
  - ninja
  - pkg-config
  - ccache
  # The library and the command-line program
  - libhwy=1.4
  - mimalloc=3
  - xxhash=0.8
  - onednn=3.13=threadpool*
  - dlpack=1.3
  - cli11=2
  # Wrappers
  - python=3.12
  - pip
  - numpy=2
  - ml_dtypes
  - nanobind=2
  - meson-python
  - auditwheel
  - patchelf
  - rust=1.96
  - cmake
  # Tests and benchmarks
  - gtest
  - gmock
  - nlohmann_json
  - benchmark
  - mkl-devel=2025.3
  - pytest
  - scipy
  - pytorch=2.10=cpu_mkl*
  # Lint and fuzzing; these three must share one version
  - clangxx=22.1
  - compiler-rt=22.1
  - clang-tools=22.1
  - ruff
  - mypy
