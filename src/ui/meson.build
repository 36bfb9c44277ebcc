sdl_deps = [
  dependency('sdl2', version: '>=2.0.18', required: get_option('gui')), # SDL_GetTicks64
  dependency('SDL2_image', version: '>=2.0.0', required: get_option('gui')), # IMG_SavePNG_RW
  dependency('SDL2_ttf', version: '>=2.0.18', required: get_option('gui')), # TTF_SetFontSize
]
has_window = sdl_deps[0].found() and sdl_deps[1].found() and sdl_deps[2].found()

if has_window
  ui_libraries = sdl_deps + [cc.find_library('m', required: false)]
  ui_sources = files('app.c', 'start.c', is_page ? 'page.c' : 'window.c')
  subdir('draw')
  subdir('scene')
  subdir('input')
  subdir('audio')
  subdir('shell')
  subdir('screens')
else
  ui_libraries = []
  ui_sources = files('no_window.c')
endif

ui_dep = declare_dependency(
  link_with: static_library('ui', ui_sources, dependencies: [editor_dep, ui_libraries]),
  dependencies: [editor_dep, ui_libraries])
