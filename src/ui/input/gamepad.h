/* Finds gamepads as they are plugged in, and takes presses from any of them. SDL would poll an
 * attached pad every millisecond, so this polls it instead, and slowly when nobody is playing. */
#pragma once

#include "base/array.h"
#include "store/settings/keys.h"

#include <SDL.h>

typedef struct {
    int x, y;
    Key way; /* that it leans, or KEY_NONE */
} Stick;

/* How one pad is being held. */
typedef struct {
    SDL_JoystickID id;
    bool left_trigger, right_trigger;
    Stick left, right;
} Grip;

/* Zeroed, it has not yet looked for pads. It owns those that it opens until gamepad_stop. */
typedef struct {
    bool started;
    ARRAY(Grip) grips; /* one for each pad */
    Uint64 last_used;
    Uint64 next_poll;
    Uint64 awake_until; /* the screensaver is held off until then; 0 if it is not */

    SDL_JoystickID held_on;
    Key held_button; /* the one that repeats, or KEY_NONE */
    Key held_key;    /* the same, with the trigger that it was pressed with */
    Uint64 next_repeat;
    bool repeat; /* whether the last key came from being held */
} Gamepad;

void gamepad_stop(Gamepad *pad);

/* As SDL_WaitEventTimeout, with the pads' events and repeats among the rest. */
bool gamepad_wait_event(Gamepad *pad, SDL_Event *event, int timeout_ms);
int gamepad_poll_delay(const Gamepad *pad);

/* KEY_NONE for an event that is no press. */
Key gamepad_read(Gamepad *pad, const SDL_Event *event);
/* The way that any right stick is held, as a key of the D-pad; or KEY_NONE. */
Key gamepad_lean(const Gamepad *pad);
