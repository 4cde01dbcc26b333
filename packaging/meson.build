install_subdir(meson.project_source_root() / 'include/oplane', install_dir: get_option('includedir'))

# It names no other package, so that a program needs none of our dependencies' files to build.
import('pkgconfig').generate(
  name: 'oplane',
  description: 'Random tensors and tensor operators behind a two-phase C ABI',
  libraries: ['-L${libdir}', '-loplane'],
)

cmake_dir = get_option('prefix') / get_option('libdir') / 'cmake/oplane'
foreach name : ['oplane-config.cmake', 'oplane-config-version.cmake']
  configure_file(
    input: name + '.in',
    output: name,
    configuration: {
      'VERSION': meson.project_version(),
      'INCLUDE_DIR': import('fs').relative_to(get_option('prefix') / get_option('includedir'), cmake_dir),
    },
    install_dir: get_option('libdir') / 'cmake/oplane',
    install_tag: 'devel',
  )
endforeach

# With this directory on PKG_CONFIG_PATH, programs use the library where it is built.
configure_file(
  input: 'oplane-uninstalled.pc.in',
  output: 'oplane-uninstalled.pc',
  configuration: {
    'VERSION': meson.project_version(),
    'SOURCE': meson.project_source_root(),
    'BUILD': meson.project_build_root(),
  },
)
