cli_dep = ui_dep
