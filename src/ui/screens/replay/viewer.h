/* The replay viewer. */
#pragma once

#include "store/runs/replay.h"
#include "ui/shell/shell.h"

/* Takes over the replay, and plays on from the frame that it is at. */
void viewer_open(Shell *shell, Replay *replay);
/* The same, at a speed to learn from. */
void viewer_open_slowly(Shell *shell, Replay *replay);
