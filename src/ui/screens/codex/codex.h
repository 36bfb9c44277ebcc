/* The codex's contents: what has been met, the notes, the feats and the statistics. */
#pragma once

#include "ui/shell/shell.h"

void codex_screen_open(Shell *shell);
