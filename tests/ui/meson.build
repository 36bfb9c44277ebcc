if has_window
  unit_tests += [
    ['ui/input/input', ui_dep],
    ['ui/input/keymap', ui_dep],
    ['ui/audio/cues', ui_dep],
    ['ui/prospectus', ui_dep],
  ]
  if mixer_dep.found()
    unit_tests += [['ui/audio/audio', ui_dep]]
  endif
endif

if has_window
  driver_dep = declare_dependency(
    link_with: static_library('driver', 'driver.c', 'fingers.c', 'tour.c',
      dependencies: [ui_dep, support_dep], build_by_default: false),
    dependencies: ui_dep)
  foreach name : ['app', 'screens/bag', 'screens/extras', 'screens/layout', 'screens/menus', 'screens/play']
    unit_tests += [['ui' / name, driver_dep]]
  endforeach

  easel_dep = declare_dependency(
    link_with: static_library('easel', 'easel.c', include_directories: '..',
      dependencies: ui_dep, build_by_default: false),
    include_directories: '..',
    dependencies: ui_dep)
  unit_tests += [
    ['ui/draw/painter', easel_dep],
    ['ui/draw/typeset', easel_dep],
  ]
  sitting_dep = declare_dependency(
    link_with: static_library('sitting', 'scene/sitting.c', dependencies: [easel_dep, support_dep],
      build_by_default: false),
    dependencies: easel_dep)
  unit_tests += [['ui/screens/finale', [driver_dep, easel_dep]]]
  foreach name : ['animation', 'deep', 'fights', 'framing', 'layout', 'picture', 'regions']
    unit_tests += [['ui/scene' / name, sitting_dep]]
  endforeach
endif

if has_window
  foreach name : ['one_device', 'random_input', 'screens/choices', 'screens/deep_menus',
      'screens/guards', 'screens/opening', 'screens/previews',
      'screens/puzzles', 'screens/settings',
      'screens/touch_menus', 'screens/touch_tour', 'screens/vows']
    unit_tests += [['ui' / name, driver_dep]]
  endforeach
  foreach name : ['input/touch', 'screens/tapped_games', 'screens/tapping']
    unit_tests += [['ui' / name, driver_dep]]
  endforeach
  subdir('real')
endif
