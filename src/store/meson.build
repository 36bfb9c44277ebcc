store_sources = files(
  'codecs/chronicle_json.c',
  'codecs/command_keys.c',
  'codecs/document.c',
  'codecs/frame_writer.c',
  'codecs/json_parts.c',
  'codecs/map_json.c',
  'codecs/messages.c',
  'codecs/recording.c',
  'codecs/sanity.c',
  'codecs/save.c',
  'codecs/schema.c',
  'codecs/schemas.c',
  'codecs/score.c',
  'codecs/summary.c',
  'codecs/view_json.c',
  'codecs/well_json.c',
  'files/file.c',
  'files/file_index.c',
  'files/file_lock.c',
  'files/gzip.c',
  'files/paths.c',
  'levels/level_file.c',
  'levels/level_shelf.c',
  'levels/puzzles.c',
  'levels/share_code.c',
  'runs/arrival.c',
  'runs/codex.c',
  'runs/history.c',
  'runs/history_list.c',
  'runs/journal.c',
  'runs/ladder.c',
  'runs/link.c',
  'runs/progress.c',
  'runs/recorder.c',
  'runs/replay.c',
  'runs/save_slot.c',
  'runs/saved_runs.c',
  'runs/seeds.c',
  'runs/statistics.c',
  'runs/summary_text.c',
  'runs/tries.c',
  'settings/action.c',
  'settings/bindings.c',
  'settings/ini_lines.c',
  'settings/key_phrases.c',
  'settings/keys.c',
  'settings/setting_fields.c',
  'settings/setting_lines.c',
  'settings/settings.c',
  'settings/settings_save.c',
)

store_needs = [
  bot_dep,
  lore_dep,
  solver_dep,
  system_dep,
  dependency('jansson', version: '>=2.13'), # json_object_update_new
  dependency('zlib', version: '>=1.2.4'), # gzdirect straight after gzopen
]
store_dep = declare_dependency(
  link_with: static_library('store', store_sources, dependencies: store_needs),
  dependencies: store_needs)

# Lets a program in any build folder find the checkout's data; see paths.c.
game_data = meson.project_build_root() / 'game-data'
run_command('mkdir', '-p', game_data, check: true)
foreach folder : ['assets', 'levels']
  run_command('ln', '-sfn', meson.project_source_root() / folder, game_data / folder, check: true)
endforeach
