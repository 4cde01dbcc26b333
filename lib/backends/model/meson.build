lib_sources += files(
  '../../api/devices.cc',
  'backend.cc',
  'black_list.cc',
  'explain_cann.cc',
  'kernels.cc',
  'listing.cc',
  'tile_runner.cc',
)
