lib_sources += files('batch_norm.cc', 'convert.cc', 'elementwise.cc', 'list.cc', 'reduce.cc')
