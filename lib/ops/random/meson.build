lib_sources += files(
  'common.cc',
  'continuous.cc',
  'discrete.cc',
  'dropout.cc',
  'fill.cc',
  'list.cc',
  'multinomial.cc',
  'randperm.cc',
  'window.cc',
)
