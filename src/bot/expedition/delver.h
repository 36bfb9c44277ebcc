/* An Expedition bot's standing in one turn: what it sees, remembers and cares about. Every pointer
 * is borrowed for that turn. */
#pragma once

#include "bot/mind.h"

typedef struct {
    bool reads_intents;
    bool gambles; /* when the odds are worth it, not only when it must */
    bool seeks_fights;
    bool hurries; /* takes the stairs as soon as it finds them */
} Temper;

typedef struct {
    const View *view;
    Mind *mind;
    const Temper *temper;
    int health_price;
    bool refused; /* its last command was, by something that it cannot see */
} Delver;
