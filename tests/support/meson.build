support_sources += files('check.c')
