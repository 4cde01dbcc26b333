lib_sources += files('backend.cc')
