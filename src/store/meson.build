store_sources = files(
  'action.c',
  'bindings.c',
  'document.c',
  'file.c',
  'file_index.c',
  'file_lock.c',
  'frame_writer.c',
  'gzip.c',
  'history.c',
  'history_list.c',
  'ini_lines.c',
  'journal.c',
  'json_parts.c',
  'key_phrases.c',
  'keys.c',
  'level_file.c',
  'level_shelf.c',
  'map_json.c',
  'messages.c',
  'paths.c',
  'progress.c',
  'recorder.c',
  'recording.c',
  'replay.c',
  'sanity.c',
  'save.c',
  'save_slot.c',
  'saved_runs.c',
  'score.c',
  'seeds.c',
  'setting_fields.c',
  'setting_lines.c',
  'settings.c',
  'settings_save.c',
  'shape.c',
  'shapes.c',
  'summary.c',
  'summary_text.c',
  'tries.c',
  'view_json.c',
)

store_needs = [
  bot_dep,
  dependency('jansson', version: '>=2.13'), # json_object_update_new
  dependency('zlib', version: '>=1.2.4'), # gzdirect straight after gzopen
  dependency('threads'),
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
