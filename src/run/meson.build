run_dep = declare_dependency(
  link_with: static_library('run', 'autosave.c', 'keys.c', 'resuming.c', 'run.c', 'storage.c',
    'standing.c',
    dependencies: store_dep),
  dependencies: store_dep)
