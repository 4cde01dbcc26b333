lib_sources += files('grid.cc')
