scribe_dep = declare_dependency(
  link_with: static_library('scribe', 'scribe.c', dependencies: [editor_dep, support_dep],
    build_by_default: false),
  dependencies: editor_dep)
foreach name : ['fields', 'random_edits', 'strokes', 'work', 'writing']
  unit_tests += [['editor' / name, scribe_dep]]
endforeach

if has_window
  desk_dep = declare_dependency(
    link_with: static_library('desk', 'screens/desk.c', dependencies: [driver_dep, support_dep],
      build_by_default: false),
    dependencies: driver_dep)
  foreach name : ['files', 'layout', 'one_device', 'random_input', 'touch']
    unit_tests += [['editor/screens' / name, desk_dep]]
  endforeach
endif
