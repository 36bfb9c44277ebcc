draw_sources += files(
)
