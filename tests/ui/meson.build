if sdl_deps[0].found()
  unit_tests += [
    ['ui/input/input', ui_dep],
    ['ui/input/keymap', ui_dep],
    ['ui/audio/cues', ui_dep],
  ]
  if mixer_dep.found()
    unit_tests += [['ui/audio/audio', ui_dep]]
  endif
endif
