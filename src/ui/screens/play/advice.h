/* The line of advice at the foot of the map. */
#pragma once

#include "engine/content/command.h"
#include "ui/screens/play/first_uses.h"
#include "ui/shell/shell.h"

typedef struct {
    char text[LINE_SIZE]; /* may be empty */
    bool has_arrow;
    Direction arrow; /* DIRECTION_COUNT to wait */
} Advice;

/* `lead`, and then the command in words, without a full stop. */
Advice advice_naming(const View *view, Command hint, const char *lead);
/* Puts the bot's choice into words. */
Advice advice_on_hint(const View *view, Command hint);
/* Whether the hero stands, with a full bag, on something that would take a slot. */
bool advice_offers_swap(const View *view);
/* The goal of a classic game before its first turn; or how to swap for what lies underfoot; or
 * a word on something that is new to the player. */
Advice advice_unasked(Shell *shell, Advising *advising, const View *view);
