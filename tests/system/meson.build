unit_tests += [['system/files', store_dep]]
if host_machine.system() == 'windows'
  unit_tests += [['system/windows/places', store_dep]]
endif
