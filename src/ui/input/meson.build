ui_sources += files(
  'clashes.c',
  'gamepad.c',
  'input.c',
  'keyboard.c',
  'keymap.c',
  'text_gate.c',
  'touch.c',
)
