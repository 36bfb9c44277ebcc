/* The speed at which the bot or a replay is watched. A zeroed pace runs at the usual speed. */
#pragma once

#include "ui/shell/shell.h"

typedef struct {
    int speed; /* steps faster than usual, or slower if negative */
    bool paused;
    uint32_t stepped_at;
} Pace;

/* Takes pause, faster and slower. False for any other action. */
bool pace_press(Pace *pace, Action action);
/* Until the next step: 0 when it is due, NEVER while paused. */
int pace_delay(const Pace *pace, const Shell *shell);
/* "×2", or "paused". */
const char *pace_name(const Pace *pace);
