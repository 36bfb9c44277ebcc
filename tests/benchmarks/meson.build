benchmark('balance',
  executable('balance', 'balance.c', dependencies: bot_dep, build_by_default: false),
  timeout: 1800)
