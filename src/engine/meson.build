engine_sources = files(
  'content/event.c',
  'content/floors.c',
  'content/glyphs.c',
  'content/hero.c',
  'content/intent.c',
  'content/items.c',
  'content/monsters.c',
  'content/names.c',
  'content/story.c',
  'content/view.c',
  'world/grid.c',
  'world/rng.c',
  'world/terrain.c',
)
subdir('levels')

engine_library = static_library('engine', base_sources, engine_sources, levels_sources,
  include_directories: src_include)
engine_dep = declare_dependency(link_with: engine_library, include_directories: src_include)
