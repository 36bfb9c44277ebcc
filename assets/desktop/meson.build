# A desktop's PATH often lacks ~/.local/bin, so the entry names the program in full. The path is
# escaped for the quotes round it, and then again as a value in the file.
command = get_option('prefix') / get_option('bindir') / 'stepwell'
foreach special : ['\\', '"', '`', '$']
  command = command.replace(special, '\\' + special)
endforeach
command = '"' + command + '"'
# A program's own name may hold no `=`, and GLib looks for it before it reads `%%` as `%`.
if command.contains('=') or command.contains('%')
  command = 'sh -c "exec \\"\\$0\\"" ' + command.replace('%', '%%')
endif
configure_file(input: 'stepwell.desktop.in', output: 'stepwell.desktop',
  configuration: {'EXEC': command.replace('\\', '\\\\')},
  install_dir: get_option('datadir') / 'applications')

install_data('local.stepwell.Stepwell.metainfo.xml', install_dir: get_option('datadir') / 'metainfo')
install_man('stepwell.6')
