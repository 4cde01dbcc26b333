lib_sources += files('legacy_names.cc', 'names.cc', 'registry.cc')
subdir('conv')
subdir('random')
subdir('tensor')
