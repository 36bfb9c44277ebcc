/* While SDL's text input is on, an input method swallows keys. But only a text event tells which
 * symbol a key makes with Shift or AltGr, so it is turned on for such a key alone. */
#pragma once

#include <stdbool.h>

typedef struct {
    bool opens_early;    /* at the modifier, and not at the key that follows it */
    bool after_modifier; /* with sticky keys, the modifier is up again by the next key */
    bool held_open;      /* for a text field */
} TextGate;

/* Turns text input off. The gate must stay where it is until text_gate_remove. */
void text_gate_install(TextGate *gate);
void text_gate_remove(TextGate *gate);
void text_gate_hold_open(TextGate *gate, bool open);
/* Turns it off again once the symbol has come. Call it as each event is handled. */
void text_gate_update(const TextGate *gate);
