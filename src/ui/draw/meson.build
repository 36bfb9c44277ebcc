ui_sources += files(
  'canvas.c',
  'clip.c',
  'colours.c',
  'lettering.c',
  'painter.c',
  'sheet.c',
  'targets.c',
  'touch_button.c',
  'typeset.c',
  'widgets.c',
)
