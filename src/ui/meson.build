ui_dep = run_dep
