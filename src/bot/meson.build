bot_dep = engine_dep
