lib_sources += files('names.cc', 'registry.cc')
subdir('conv')
subdir('random')
subdir('tensor')
