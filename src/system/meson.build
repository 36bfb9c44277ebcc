# Each header here but path.h has one source file in each platform's folder.
system_sources = files(
  'path.c',
  'posix/caseless.c',
  'posix/clock.c',
  'posix/disk.c',
  'posix/lock.c',
  'posix/places.c',
  'posix/process.c',
  'posix/thread.c',
)

# base/ is linked as part of the engine.
system_needs = [engine_dep, dependency('threads')]
system_dep = declare_dependency(
  link_with: static_library('system', system_sources, dependencies: system_needs),
  dependencies: system_needs)
