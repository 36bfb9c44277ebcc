/* Reads SDL's key and text events as strokes. One press can raise both kinds, and gives one. */
#pragma once

#include "ui/input/keymap.h"

#include <SDL.h>

typedef struct {
    Layout caps;     /* what each key really types by itself */
    Layout layout;   /* the same, simplified */
    Key awaits_text; /* the place of a key that is known only once its text comes */
    bool repeat;     /* whether the last key came from being held */
} Keyboard;

/* Asks SDL for the layout. It is followed from then on. */
void keyboard_start(Keyboard *keyboard);

/* A zeroed stroke for an event that is no press, or a stale one. */
Stroke keyboard_read(Keyboard *keyboard, const SDL_Event *event, const Bindings *bindings);
/* The key that is pressed with Ctrl or Command, in any alphabet; or KEY_NONE. */
Key keyboard_shortcut(const Keyboard *keyboard, const SDL_Event *event);
/* Ctrl+V, Command+V or Shift+Insert, in any alphabet. */
bool keyboard_is_paste(const Keyboard *keyboard, const SDL_Event *event);
