/* Choosing a game: its mode, well, hero, difficulty, level, size and seed. */
#pragma once

#include "ui/shell/shell.h"

void new_game_open(Shell *shell);
/* The same with a choice of bot, which then plays it. */
void new_game_open_for_bot(Shell *shell);
