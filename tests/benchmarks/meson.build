benchmark('balance',
  executable('balance', 'balance.c', dependencies: bot_dep, build_by_default: false),
  timeout: 1800)

benchmark('items',
  executable('items', 'items.c', build_by_default: false,
    dependencies: [bot_dep, meson.get_compiler('c').find_library('m', required: false)]),
  timeout: 1800)

benchmark('tricks',
  executable('tricks', 'tricks.c', dependencies: bot_dep, build_by_default: false),
  timeout: 600)

benchmark('recording',
  executable('recording', 'recording.c', dependencies: run_dep, build_by_default: false),
  args: meson.current_build_dir(),
  timeout: 600)

if sdl_deps[0].found()
  benchmark('frames',
    executable('frames', 'frames.c', dependencies: ui_dep, build_by_default: false),
    workdir: meson.project_source_root(), timeout: 300)
  # The app looks for its pictures beside the program.
  run_command('ln', '-sfn', game_data, meson.current_build_dir() / 'game-data', check: true)
  benchmark('folder',
    executable('folder', 'folder.c', dependencies: ui_dep, build_by_default: false),
    args: meson.current_build_dir(), timeout: 600)
endif

benchmark('engine',
  executable('engine', 'engine.c', dependencies: bot_dep, build_by_default: false),
  timeout: 600)

benchmark('way_out',
  executable('way_out', 'way_out.c', include_directories: '..', dependencies: run_dep,
    build_by_default: false),
  timeout: 1800)

benchmark('feats',
  executable('feats', 'feats.c', dependencies: [bot_dep, lore_dep], build_by_default: false),
  timeout: 600)
