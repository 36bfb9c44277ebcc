store_sources = files(
  'action.c',
  'bindings.c',
  'ini_lines.c',
  'keys.c',
  'setting_fields.c',
  'settings.c',
  'settings_save.c',
  'fresh_seed.c',
  'json_parts.c',
  'level_file.c',
  'paths.c',
  'view_json.c',
)

store_needs = [bot_dep, dependency('jansson'), dependency('zlib'), dependency('inih'),
  dependency('threads')]
store_dep = declare_dependency(
  link_with: static_library('store', store_sources, dependencies: store_needs),
  dependencies: store_needs)

# Lets a program in any build folder find the checkout's data; see paths.c.
game_data = meson.project_build_root() / 'game-data'
run_command('mkdir', '-p', game_data, check: true)
foreach folder : ['assets', 'levels']
  run_command('ln', '-sfn', meson.project_source_root() / folder, game_data / folder, check: true)
endforeach
