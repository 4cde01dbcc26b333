fuzzers += {
  'device_names': files('device_names.cc'),
  'linear_tiling': files('linear_tiling.cc'),
  'simt_tiling': files('simt_tiling.cc'),
}
