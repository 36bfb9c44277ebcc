unit_tests += [
  ['bot/bots', run_dep],
  ['bot/explore', bot_dep],
  ['bot/walk', bot_dep],
]
