unit_tests += [
  ['lore/codex', run_dep],
  ['lore/feats', run_dep],
  ['lore/lessons', solver_dep],
  ['lore/showings', lore_dep],
]
