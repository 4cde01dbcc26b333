lib_sources += files('geometry.cc', 'list.cc', 'prepare.cc')
