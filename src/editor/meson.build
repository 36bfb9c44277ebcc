editor_dep = run_dep
