if has_window
  executable('film', 'film.c', dependencies: ui_dep, build_by_default: false)
endif
