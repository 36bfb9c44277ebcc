bot_sources = files(
  'bot.c',
  'cavern.c',
  'excuses.c',
  'expedition/appraisal.c',
  'expedition/errand.c',
  'expedition/favours.c',
  'expedition/lookahead.c',
  'expedition/play.c',
  'expedition/prices.c',
  'expedition/route.c',
  'expedition/shopping.c',
  'expedition/surroundings.c',
  'expedition/tactics.c',
  'footing.c',
  'lookout.c',
  'measures.c',
  'mind.c',
  'rooms.c',
  'search.c',
  'tally.c',
  'walk.c',
)

bot_dep = declare_dependency(
  link_with: static_library('bot', bot_sources, dependencies: engine_dep),
  dependencies: engine_dep)
