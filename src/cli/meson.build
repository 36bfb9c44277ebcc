cli_sources = files(
  'catalogue.c',
  'check.c',
  'conflicts.c',
  'figures.c',
  'headless.c',
  'listing.c',
  'options.c',
  'output.c',
  'report.c',
  'simulate.c',
  'start.c',
  'windowed.c',
)
