fuzz_dep = declare_dependency(
  link_with: static_library('fuzz', 'fuzz.c', dependencies: [store_dep, support_dep],
    build_by_default: false),
  dependencies: [store_dep, support_dep])

# Each target is named after its folder of cases: its source, and any more for libFuzzer alone.
fuzz_targets = {
  'drawn_map': ['fuzz_level.c'],
  'recording': ['fuzz_recording.c', 'mutate_json.c'],
  'room_list': ['fuzz_level.c'],
  'save': ['fuzz_save.c', 'mutate_json.c'],
  'settings': ['fuzz_settings.c'],
  'share_code': ['fuzz_share_code.c'],
}

foreach name, sources : fuzz_targets
  test('fuzz' / name,
    executable('cases_' + name, 'run_cases.c', sources[0], dependencies: fuzz_dep,
      build_by_default: false),
    args: meson.current_source_dir() / 'cases' / name, env: test_env, timeout: 300)
  if get_option('fuzz')
    executable('fuzz_' + name, sources, link_args: '-fsanitize=fuzzer', dependencies: fuzz_dep)
  endif
endforeach
