/* Asks for one line of text, which can be typed, pasted, or picked key by key with mouse,
 * finger or gamepad. */
#pragma once

#include "ui/shell/shell.h"

typedef struct {
    const char *title, *advice; /* static strings */
    int size;                   /* of the text with its zero; at most LINE_SIZE */
    bool numeric;               /* a phone's keys open on their digits */
    /* Called once the field has closed, unless the player went back. If it is false, the field
     * opens again and shows the error. */
    bool (*accept)(Shell *shell, void *state, int index, const char *text, Error *error);
    void *state; /* borrowed from a screen beneath */
    int index;
} TextRequest;

/* It begins with a copy of `text`. */
void text_entry_open(Shell *shell, TextRequest request, const char *text);
