solver_dep = declare_dependency(
  link_with: static_library('solver', 'daily.c', 'guide.c', 'likeness.c', 'search.c', 'solver.c',
    'trail.c', 'way_out.c', 'mining/lines.c', 'mining/miner.c', 'mining/recipe.c',
    'mining/sketch.c', 'mining/themes.c', dependencies: engine_dep),
  dependencies: engine_dep)
