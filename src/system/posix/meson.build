system_sources += files(
  'caseless.c',
  'clock.c',
  'disk.c',
  'disk_write.c',
  'lock.c',
  'places.c',
  'process.c',
  'thread.c',
)
system_needs += dependency('threads')
