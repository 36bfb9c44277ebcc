unit_tests += [
  ['bot/bots', run_dep],
  ['bot/walk', bot_dep],
]
unit_tests += [['bot/explore', bot_dep]]
