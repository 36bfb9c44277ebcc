ui_sources += files(
  'dialog.c',
  'dialog_border.c',
  'display.c',
  'keypad.c',
  'menu.c',
  'page.c',
  'question.c',
  'screenshot.c',
  'scroll.c',
  'shell.c',
  'text_entry.c',
  'window_size.c',
)
