ui_sources += files(
  'canvas.c',
  'colours.c',
  'lettering.c',
  'painter.c',
  'sheet.c',
  'typeset.c',
  'widgets.c',
)
