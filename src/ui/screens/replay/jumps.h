/* The replay viewer's menu of turns and floors to jump to. */
#pragma once

#include "store/runs/replay.h"
#include "ui/shell/shell.h"

/* `replay` and `viewer` stay the caller's. `jumped` is called after a seek, once the menu has
 * closed. */
void jumps_open(Shell *shell, Replay *replay, void (*jumped)(Shell *shell, void *viewer),
                void *viewer);
