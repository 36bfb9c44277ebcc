foreach name : ['deep_well', 'endings', 'history', 'keys', 'kills', 'ladder', 'played',
    'ranking', 'resume', 'whole_descent']
  unit_tests += [['runs' / name, run_dep]]
endforeach

# faults.c stands in for these functions, under the names that glibc gives them.
if cc.get_define('__GLIBC__', prefix: '#include <stdio.h>') != ''
  wraps = []
  foreach name : ['close', 'flock', 'fsync', 'link', 'open64', 'pwrite64', 'rename', 'unlink']
    wraps += '-Wl,--wrap=' + name
  endforeach
  unit_tests += [['runs/faults', declare_dependency(dependencies: run_dep, link_args: wraps)]]
endif
