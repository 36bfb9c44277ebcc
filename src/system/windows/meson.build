system_sources += files(
  'caseless.c',
  'clock.c',
  'disk.c',
  'lock.c',
  'places.c',
  'process.c',
  'thread.c',
  'win32.c',
)

windows = import('windows')
# Every program that uses this layer needs the manifest, the tests too: it makes paths UTF-8.
manifest = windows.compile_resources('manifest.rc', depend_files: 'stepwell.manifest')
system_needs += declare_dependency(sources: manifest)

icon_pictures = []
foreach side : [32, 64, 128, 256]
  icon_pictures += files(meson.project_source_root() / 'assets/icons/stepwell-@0@.png'.format(side))
endforeach
icon = custom_target('icon', input: icon_pictures, output: 'stepwell.ico',
  command: [find_program('icotool'), '--create', '--output', '@OUTPUT@', '@INPUT@'])
version = meson.project_version()
program_resources += windows.compile_resources(
  configure_file(input: 'stepwell.rc.in', output: 'stepwell.rc',
    configuration: {'VERSION': version, 'NUMBERS': version.replace('.', ',')}),
  depends: icon)
