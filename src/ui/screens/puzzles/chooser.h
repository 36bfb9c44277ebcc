/* The list of puzzles: the day's, and the collection by chapters, with the player's progress. */
#pragma once

#include "ui/shell/shell.h"

void chooser_open(Shell *shell);
