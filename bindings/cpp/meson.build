install_subdir('oplane', install_dir: get_option('includedir'))

oplane_cpp_dep = declare_dependency(include_directories: '.', dependencies: oplane_dep)
