unit_tests += [['store/settings', store_dep]]
