lib_sources += files('backend.cc', 'convert.cc')
subdir('conv')
subdir('random')
subdir('tensor')
