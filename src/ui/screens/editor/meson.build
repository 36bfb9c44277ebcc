ui_sources += files('editor.c')
