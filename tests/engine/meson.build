unit_tests += [
  ['engine/describe', engine_dep],
  ['engine/minds/guardians', engine_dep],
  ['engine/minds/monsters', engine_dep],
  ['engine/modes/cavern', engine_dep],
  ['engine/modes/expedition', engine_dep],
  ['engine/modes/rooms', engine_dep],
  ['engine/promises', engine_dep],
  ['engine/rules/credit', engine_dep],
  ['engine/rules/gear', engine_dep],
  ['engine/rules/terrain', engine_dep],
  ['engine/rules/tools', engine_dep],
  ['engine/world/sight', engine_dep],
]
