# The newer PyTorch behind torch-cpu@2.14, which has the key-based API too.
name: oplane-torch
channels:
  - conda-forge
dependencies:
  - pytorch=2.14=cpu*
  - numpy=2
  - ml_dtypes
