bot_sources = files(
  'bot.c',
  'cavern.c',
  'expedition/errand.c',
  'expedition/foes.c',
  'expedition/play.c',
  'expedition/prices.c',
  'expedition/rehearse.c',
  'expedition/route.c',
  'expedition/sketch.c',
  'expedition/tactics.c',
  'expedition/toolkit.c',
  'excuses.c',
  'footing.c',
  'lookout.c',
  'mind.c',
  'repertoire.c',
  'rooms.c',
  'search.c',
  'tally.c',
  'walk.c',
)

bot_dep = declare_dependency(
  link_with: static_library('bot', bot_sources, dependencies: engine_dep),
  dependencies: engine_dep)
