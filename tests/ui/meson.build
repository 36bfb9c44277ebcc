driver_dep = declare_dependency(
  link_with: static_library('driver', 'driver.c', 'fingers.c', 'tour.c',
    dependencies: [ui_dep, support_dep], build_by_default: false),
  dependencies: ui_dep)
easel_dep = declare_dependency(
  link_with: static_library('easel', 'easel.c', include_directories: '..',
    dependencies: ui_dep, build_by_default: false),
  include_directories: '..',
  dependencies: ui_dep)
sitting_dep = declare_dependency(
  link_with: static_library('sitting', 'scene/sitting.c', dependencies: [easel_dep, support_dep],
    build_by_default: false),
  dependencies: easel_dep)

foreach name : ['input/input', 'input/keymap', 'prospectus']
  unit_tests += [['ui' / name, ui_dep]]
endforeach
foreach name : ['app', 'input/touch', 'one_device', 'random_input']
  unit_tests += [['ui' / name, driver_dep]]
endforeach
foreach name : ['painter', 'typeset']
  unit_tests += [['ui/draw' / name, easel_dep]]
endforeach
foreach name : ['animation', 'deep', 'fights', 'framing', 'layout', 'picture', 'regions']
  unit_tests += [['ui/scene' / name, sitting_dep]]
endforeach
foreach name : ['bag', 'choices', 'codex', 'deep_menus', 'extras', 'guards', 'layout', 'menus',
    'opening', 'play', 'previews', 'puzzles', 'settings', 'tapped_games', 'tapping', 'touch_menus',
    'touch_tour', 'vows']
  unit_tests += [['ui/screens' / name, driver_dep]]
endforeach
unit_tests += [['ui/screens/finale', [driver_dep, easel_dep]]]
subdir('audio')
subdir('real')
