sdl_deps = [
  dependency('sdl2', required: get_option('gui')),
  dependency('SDL2_image', required: get_option('gui')),
  dependency('SDL2_ttf', required: get_option('gui')),
]
has_window = sdl_deps[0].found() and sdl_deps[1].found() and sdl_deps[2].found()

if has_window
  ui_libraries = sdl_deps + [cc.find_library('m', required: false)]
  ui_arguments = []

  draw_sources = files(
  )

  input_sources = files(
  )

  app_sources = files(
    'no_window.c',
  )

  ui_sources = draw_sources + input_sources + app_sources
else
  ui_libraries = []
  ui_arguments = []
  ui_sources = files('no_window.c')
endif

ui_dep = declare_dependency(
  link_with: static_library('ui', ui_sources, c_args: ui_arguments,
    dependencies: [run_dep, ui_libraries]),
  dependencies: [run_dep, ui_libraries])
