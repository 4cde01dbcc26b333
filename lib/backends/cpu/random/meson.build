lib_sources += files('lower.cc')
