unit_tests += [['golden/floors', engine_dep]]

golden = find_program(meson.project_source_root() / 'tools/golden.py')
foreach folder : ['1.0', 'deep-1']
  test('golden/games-' + folder, golden,
    args: ['check', stepwell, meson.current_source_dir() / folder], env: test_env, timeout: 300)
endforeach
