proof_dep = declare_dependency(sources: files('proof.c'), dependencies: solver_dep)

unit_tests += [
  ['puzzles/collection', proof_dep],
  ['puzzles/daily', proof_dep],
  ['puzzles/mining', solver_dep],
]

executable('mine', 'mine.c', dependencies: solver_dep, build_by_default: false)

benchmark('daily',
  executable('time_daily', 'time_daily.c', dependencies: solver_dep, build_by_default: false),
  timeout: 600)
