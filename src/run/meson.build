run_dep = declare_dependency(
  link_with: static_library('run', 'autosave.c', 'keys.c', 'pondering.c', 'resuming.c',
    'retracing.c', 'run.c', 'storage.c', 'standing.c',
    dependencies: store_dep),
  dependencies: store_dep)
