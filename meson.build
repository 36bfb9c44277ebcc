project('stepwell', 'c',
  version: '1.0.0',
  meson_version: '>=0.61',
  default_options: ['c_std=c11', 'warning_level=2', 'buildtype=debugoptimized'])

cc = meson.get_compiler('c')
add_project_arguments(
  cc.get_supported_arguments('-Wconversion', '-Wshadow', '-Wformat=2', '-Wstrict-prototypes'),
  '-D_XOPEN_SOURCE=700',
  language: 'c')

subdir('src')
subdir('tests')
