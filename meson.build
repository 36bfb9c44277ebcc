project('stepwell', 'c',
  version: '2.0.0',
  meson_version: '>=0.61',
  default_options: ['c_std=c11', 'warning_level=2', 'buildtype=debugoptimized'])

cc = meson.get_compiler('c')
add_project_arguments(
  cc.get_supported_arguments('-Wconversion', '-Wshadow', '-Wformat=2', '-Wstrict-prototypes'),
  '-D_XOPEN_SOURCE=700',
  language: 'c')
if host_machine.system() == 'darwin'
  # _XOPEN_SOURCE alone hides flock and the nanoseconds of a file's time there.
  add_project_arguments('-D_DARWIN_C_SOURCE', language: 'c')
endif
if get_option('fuzz')
  add_project_arguments('-fsanitize=fuzzer-no-link', language: 'c')
  add_project_link_arguments('-fsanitize=fuzzer-no-link', language: 'c')
endif

subdir('src')

stepwell = executable('stepwell', 'src/main.c', cli_sources, program_resources,
  c_args: '-DSTEPWELL_VERSION="@0@"'.format(meson.project_version()),
  dependencies: ui_dep,
  link_args: program_link_args,
  link_depends: program_link_depends,
  win_subsystem: 'windows',
  install: true)

# The program looks for ../share/stepwell from its own folder, so the prefix can be moved.
game_data_folder = import('fs').parent(get_option('prefix') / get_option('bindir')) / 'share/stepwell'
install_subdir('levels', install_dir: game_data_folder, exclude_files: 'meson.build')
subdir('assets')
subdir('tools/turn')

# For cmocka_run_group_tests and json_object_getn.
cmocka_dep = dependency('cmocka', version: '>=1.0.0', required: get_option('tests'))
tests_jansson_dep = dependency('jansson', version: '>=2.14', required: get_option('tests'))
if cmocka_dep.found() and tests_jansson_dep.found()
  subdir('tests')
endif
