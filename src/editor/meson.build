editor_sources = files(
  'assessment.c',
  'chart.c',
  'drafts.c',
  'fields.c',
  'folder.c',
  'manuscript.c',
  'meanings.c',
  'palette.c',
  'sketch.c',
  'strokes.c',
  'text/field_writer.c',
  'text/legend_writer.c',
  'text/map_writer.c',
  'text/patch.c',
  'text/reading.c',
  'text/undo.c',
  'work.c',
)
editor_dep = declare_dependency(
  link_with: static_library('editor', editor_sources, dependencies: run_dep),
  dependencies: run_dep)
