levels_sources += files('collection.c')

# Under levels/puzzles, in the order of play. collection.c divides them into chapters.
puzzle_names = [
  # Shown Moves
  'look-first',
  'sidestep',
  'two-cells',
  'toro',
  'responses',
  'under-the-leap',
  'reload',
]
