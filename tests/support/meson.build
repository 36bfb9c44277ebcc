support_sources += files('check.c')
support_sources += files('shell.c')
support_sources += files('player.c')
support_sources += files('parsed.c')
