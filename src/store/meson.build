store_dep = bot_dep
