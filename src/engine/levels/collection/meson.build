levels_sources += files('collection.c')

# Under levels/puzzles, in the order of play.
puzzle_names = [
  'sidestep',
]
