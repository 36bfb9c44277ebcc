unit_tests += [
  ['solver/against_plain_search', solver_dep],
  ['solver/verdicts', run_dep],
  ['solver/way_out', run_dep],
]
