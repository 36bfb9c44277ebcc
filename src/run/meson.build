run_dep = store_dep
