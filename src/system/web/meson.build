# Emscripten has enough of POSIX for the rest.
system_sources += files(
  '../posix/caseless.c',
  '../posix/clock.c',
  '../posix/disk.c',
  '../posix/places.c',
  '../posix/process.c',
  'chores.c',
  'disk_write.c',
  'host.c',
  'lock.c',
  'thread.c',
)

bridge = meson.current_source_dir() / 'bridge.js'
page_entries = ['main', 'free', 'page_describe', 'page_handle_events', 'page_open_file',
  'page_play_daily', 'page_resize', 'page_run_chores', 'page_update']
program_link_depends = files(bridge)
program_link_args = [
  '--js-library=' + bridge,
  '-sMODULARIZE', '-sEXPORT_NAME=createStepwell', '-sINVOKE_RUN=0', '-sENVIRONMENT=web',
  '-sEXPORTED_FUNCTIONS=_' + ',_'.join(page_entries),
  '-sEXPORTED_RUNTIME_METHODS=FS,UTF8ToString,callMain,ccall',
  # SDL's audio calls these from JavaScript, where the linker does not see them.
  '-sDEFAULT_LIBRARY_FUNCS_TO_INCLUDE=$autoResumeAudioContext,$dynCall',
  '-sTOTAL_STACK=8MB', '-sINITIAL_MEMORY=64MB', '-sALLOW_MEMORY_GROWTH',
]
foreach name : ['assets/sounds', 'assets/sprites.json', 'assets/sprites.png', 'assets/stepwell.ttf',
  'assets/title.png', 'levels']
  program_link_args += '--embed-file=@0@@/game-data/@1@'.format(meson.project_source_root() / name, name)
endforeach
