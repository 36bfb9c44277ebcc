end_to_end_dep = declare_dependency(
  link_with: static_library('expect', 'expect.c', dependencies: [store_dep, support_dep],
    build_by_default: false),
  dependencies: store_dep)

unit_tests += [
  ['cli/test_check', end_to_end_dep],
  ['cli/test_deep_well', end_to_end_dep],
  ['cli/test_extras', run_dep],
  ['cli/test_headless', end_to_end_dep],
  ['cli/test_history', end_to_end_dep],
  ['cli/test_json', end_to_end_dep],
  ['cli/test_keeping', end_to_end_dep],
  ['cli/test_protocol', end_to_end_dep],
  ['cli/test_puzzles', end_to_end_dep],
  ['cli/test_simulate', end_to_end_dep],
  ['cli/test_usage', end_to_end_dep],
]
