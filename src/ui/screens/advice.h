/* The line of advice at the foot of the map. */
#pragma once

#include "engine/content/command.h"
#include "ui/shell/shell.h"

typedef struct {
    char text[LINE_SIZE]; /* may be empty */
    bool has_arrow;
    Direction arrow; /* DIRECTION_COUNT to wait */
} Advice;

/* Puts the bot's choice into words. */
Advice advice_on_hint(const View *view, Command hint);
/* Says how to swap, when the hero stands on something that the bag has no room for. */
Advice advice_at_feet(const Shell *shell, const View *view);
