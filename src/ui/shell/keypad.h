/* Asks for a whole number, which can be typed, or picked digit by digit on the screen. */
#pragma once

#include "ui/shell/shell.h"

typedef struct {
    const char *title; /* a static string */
    uint64_t lowest, highest;
    /* Called once the keypad has closed, unless the player went back. */
    void (*accept)(Shell *shell, void *state, uint64_t number);
    void *state; /* borrowed from a screen beneath */
} NumberRequest;

void keypad_open(Shell *shell, NumberRequest request);
