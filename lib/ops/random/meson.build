lib_sources += files('list.cc')
