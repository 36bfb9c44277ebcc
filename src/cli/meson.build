cli_sources = files(
  'check.c',
  'conflicts.c',
  'headless.c',
  'listing.c',
  'options.c',
  'output.c',
  'process.c',
  'report.c',
  'simulate.c',
  'start.c',
  'windowed.c',
)
