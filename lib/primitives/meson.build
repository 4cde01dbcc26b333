lib_sources += files('layouts.cc')
