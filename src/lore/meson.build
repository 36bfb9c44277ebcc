lore_dep = declare_dependency(
  link_with: static_library('lore', 'census.c', 'chronicle.c', 'entries.c', 'feats.c', 'showing.c',
    'witness.c', dependencies: engine_dep),
  dependencies: engine_dep)
