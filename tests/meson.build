cmocka_dep = dependency('cmocka')
support_sources = []
subdir('support')
support_dep = declare_dependency(
  link_with: static_library('support', support_sources, include_directories: '.',
    dependencies: [engine_dep, cmocka_dep]),
  include_directories: '.',
  dependencies: cmocka_dep)

# Each folder adds [path without ".c", the layer that it tests] for each of its test programs.
unit_tests = []
subdir('base')
subdir('engine')
subdir('engine/levels')
subdir('bot')
subdir('store')
subdir('runs')
subdir('cli')
subdir('ui')

foreach unit : unit_tests
  test(unit[0],
    executable(unit[0].underscorify(), unit[0] + '.c', dependencies: [unit[1], support_dep],
      build_by_default: false),
    workdir: meson.project_source_root(),
    timeout: 300)
endforeach
