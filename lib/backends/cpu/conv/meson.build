lib_sources += files(
  'finish.cc',
  'lower.cc',
  'packed_filter.cc',
  'plain.cc',
  'plain_filter_grad.cc',
  'relayout.cc',
  'staging.cc',
  'tiles.cc',
)
