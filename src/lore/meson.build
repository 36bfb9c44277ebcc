lore_sources = files(
  'census.c',
  'chronicle.c',
  'entries.c',
  'feats.c',
  'showing.c',
  'witness.c',
)

lore_dep = declare_dependency(
  link_with: static_library('lore', lore_sources, dependencies: engine_dep),
  dependencies: engine_dep)
