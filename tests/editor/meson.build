scribe_dep = declare_dependency(
  link_with: static_library('scribe', 'scribe.c', dependencies: [editor_dep, support_dep],
    build_by_default: false),
  dependencies: editor_dep)
foreach name : ['fields', 'random_edits', 'strokes', 'work', 'writing']
  unit_tests += [['editor' / name, scribe_dep]]
endforeach
