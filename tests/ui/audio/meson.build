ear_dep = declare_dependency(sources: 'ear.c', dependencies: ui_dep)
unit_tests += [['ui/audio/composer', ui_dep], ['ui/audio/cues', ui_dep], ['ui/audio/music', ear_dep]]
if mixer_dep.found()
  unit_tests += [['ui/audio/audio', ui_dep], ['ui/audio/in_play', [ear_dep, driver_dep]]]
endif
