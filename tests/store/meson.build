unit_tests += [
  ['store/fixtures', run_dep],
  ['store/old_folder', editor_dep],
  ['store/paths', run_dep],
  ['store/replay', run_dep],
  ['store/sanity', run_dep],
  ['store/save', run_dep],
  ['store/settings', store_dep],
  ['store/whole_world', store_dep],
]
