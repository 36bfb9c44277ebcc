levels_sources = files('level.c')
