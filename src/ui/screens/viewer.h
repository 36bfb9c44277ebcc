/* The replay viewer. */
#pragma once

#include "store/replay.h"
#include "ui/shell/shell.h"

/* Takes over the replay, and plays on from the frame that it is at. */
void viewer_open(Shell *shell, Replay *replay);
