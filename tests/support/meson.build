support_sources = files(
  'arrival.c',
  'check.c',
  'descent.c',
  'parsed.c',
  'player.c',
  'scenario.c',
  'shell.c',
  host_machine.system() == 'windows' ? 'wine/host.c' : 'posix/host.c',
)
