# Each header here but path.h has one source file for each platform.
system_sources = files('path.c')
# base/ is linked as part of the engine.
system_needs = [engine_dep]
# What a platform adds to the program itself.
program_resources = []
program_link_args = []
program_link_depends = []

is_page = host_machine.system() == 'emscripten'
if is_page
  subdir('web')
else
  system_sources += files('desktop/chores.c', 'desktop/host.c')
  subdir(host_machine.system() == 'windows' ? 'windows' : 'posix')
endif

system_dep = declare_dependency(
  link_with: static_library('system', system_sources, dependencies: system_needs),
  dependencies: system_needs)
