run_sources = files(
  'autosave.c',
  'keys.c',
  'pondering.c',
  'resuming.c',
  'retracing.c',
  'run.c',
  'standing.c',
  'storage.c',
)

run_dep = declare_dependency(
  link_with: static_library('run', run_sources, dependencies: store_dep),
  dependencies: store_dep)
