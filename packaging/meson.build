install_subdir(meson.project_source_root() / 'include/oplane', install_dir: get_option('includedir'))

import('pkgconfig').generate(
  oplane_lib,
  description: 'Random tensors and tensor operators behind a two-phase C ABI',
  libraries_private: ['-lstdc++', '-lm'],
)
