lib_sources += files('absent.cc')
