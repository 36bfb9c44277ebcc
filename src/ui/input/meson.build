ui_sources += files('gamepad.c', 'input.c', 'keyboard.c', 'keymap.c', 'text_gate.c')
