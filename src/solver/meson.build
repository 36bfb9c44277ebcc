solver_sources = files(
  'daily.c',
  'guide.c',
  'likeness.c',
  'mining/lines.c',
  'mining/miner.c',
  'mining/recipe.c',
  'mining/sketch.c',
  'mining/themes.c',
  'search.c',
  'solver.c',
  'trail.c',
  'way_out.c',
)

solver_dep = declare_dependency(
  link_with: static_library('solver', solver_sources, dependencies: engine_dep),
  dependencies: engine_dep)
