unit_tests += [['golden/floors', engine_dep]]

test('golden/games', find_program(meson.project_source_root() / 'tools/golden.py'),
  args: ['check', stepwell, meson.current_source_dir() / '1.0'], env: test_env, timeout: 300)
