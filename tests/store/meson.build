unit_tests += [['store/settings', store_dep]]
foreach name : ['fixtures', 'old_folder', 'paths', 'replay', 'sanity', 'save']
  unit_tests += [['store' / name, run_dep]]
endforeach
unit_tests += [['store/whole_world', store_dep]]
