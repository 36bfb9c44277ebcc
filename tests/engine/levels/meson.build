unit_tests += [
  ['engine/levels/classic_levels', engine_dep],
  ['engine/levels/drawn_map', engine_dep],
  ['engine/levels/floors', engine_dep],
  ['engine/levels/hallways', engine_dep],
  ['engine/levels/level_files', engine_dep],
  ['engine/levels/remarks', engine_dep],
  ['engine/levels/room_list', engine_dep],
  ['engine/levels/set_pieces', engine_dep],
  ['engine/levels/sheets', engine_dep],
  ['engine/levels/tutorial', engine_dep],
  ['engine/levels/way_out', engine_dep],
]
