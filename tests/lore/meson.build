unit_tests += [
  ['lore/codex', run_dep],
  ['lore/feats', run_dep],
  ['lore/lessons', solver_dep],
  ['lore/showings', lore_dep],
]
if has_window
  unit_tests += [['ui/screens/codex', driver_dep]]
endif
