base_sources = files('array.c', 'error.c', 'memory.c', 'text.c')
