run_dep = declare_dependency(
  link_with: static_library('run', 'keeper.c', 'keeping.c', 'keys.c', 'resuming.c', 'run.c',
    'standing.c',
    dependencies: store_dep),
  dependencies: store_dep)
