unit_tests += [
  ['base/test_array', engine_dep],
  ['base/test_text', engine_dep],
]
