lib_sources += files('backend.cc', 'convert.cc', 'transpose.cc')
subdir('conv')
subdir('random')
subdir('tensor')
