base_sources = files('array.c', 'error.c', 'ini_line.c', 'memory.c', 'text.c')
