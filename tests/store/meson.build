unit_tests += [['store/settings', store_dep]]
foreach name : ['fixtures', 'paths', 'replay', 'sanity', 'save']
  unit_tests += [['store' / name, run_dep]]
endforeach
unit_tests += [['store/old_folder', editor_dep], ['store/whole_world', store_dep]]
