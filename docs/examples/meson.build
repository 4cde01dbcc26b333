fill_normal = executable('fill_normal', 'fill_normal.c', dependencies: oplane_dep)
