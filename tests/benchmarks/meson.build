benchmark('balance',
  executable('balance', 'balance.c', dependencies: bot_dep, build_by_default: false),
  timeout: 1800)

benchmark('recording',
  executable('recording', 'recording.c', dependencies: run_dep, build_by_default: false),
  args: meson.current_build_dir(),
  timeout: 600)
