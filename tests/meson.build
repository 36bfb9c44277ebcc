subdir('support')
support_dep = declare_dependency(
  link_with: static_library('support', support_sources, include_directories: '.',
    dependencies: [run_dep, cmocka_dep], build_by_default: false),
  include_directories: '.',
  dependencies: cmocka_dep)

# Even a test that forgets to make a folder of its own cannot reach the real home folder.
test_home = meson.current_build_dir() / 'home'
test_env = environment({
  'STEPWELL': stepwell.full_path(),
  'HOME': test_home,
  'XDG_CONFIG_HOME': test_home / 'config',
  'XDG_DATA_HOME': test_home / 'data',
  # Nor the desktop's message bus; libdbus also leaks when it tries to start one and cannot.
  'DBUS_SESSION_BUS_ADDRESS': 'disabled:',
  'CMOCKA_MESSAGE_OUTPUT': 'STDOUT',
})

# Each folder adds [path without ".c", the layer that it tests] for each of its test programs.
unit_tests = []
subdir('base')
subdir('engine')
subdir('golden')
subdir('bot')
subdir('solver')
subdir('puzzles')
subdir('system')
subdir('store')
subdir('runs')
subdir('cli')
if has_window
  subdir('ui')
endif
subdir('editor')
subdir('lore')
subdir('fuzz')

foreach unit : unit_tests
  program = executable(unit[0].underscorify(), unit[0] + '.c',
    dependencies: [unit[1], support_dep], build_by_default: false)
  test(unit[0], program, env: test_env, depends: stepwell, workdir: meson.project_source_root(),
    timeout: 300)
endforeach

subdir('benchmarks')
