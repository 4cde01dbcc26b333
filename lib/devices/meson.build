lib_sources += files(
  'cann.cc',
  'chips.cc',
  'choice.cc',
  'device.cc',
  'report.cc',
  'simt.cc',
  'support.cc',
  'tiling.cc',
)
