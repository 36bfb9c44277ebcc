src_include = include_directories('.')

# Each layer may use only those before it.
subdir('base')
subdir('engine')
subdir('bot')
subdir('solver')
subdir('lore')
subdir('system')
subdir('store')
subdir('run')
subdir('editor')
subdir('ui')
subdir('cli')
