#include "ui/input/gamepad.h"

enum {
    START_DELAY_MS = 250, /* listing the devices is slow, and the first frame comes first */
    PLUG_POLL_MS = 1000,
    RESTING_POLL_MS = 40, /* the system queues presses meanwhile, so none is lost */
    PLAYING_POLL_MS = 8,
    REST_AFTER_MS = 3000,
    REPEAT_DELAY_MS = 300,
    REPEAT_INTERVAL_MS = 100,
    /* Of 32767. The gap keeps a trembling thumb from pressing twice. */
    AXIS_PRESSED = 20000,
    AXIS_RELEASED = 12000,
    /* In a button event, it stands for whichever is held. */
    REPEAT_BUTTON = SDL_CONTROLLER_BUTTON_MAX,
};

static const Key buttons[SDL_CONTROLLER_BUTTON_MAX] = {
    [SDL_CONTROLLER_BUTTON_DPAD_UP] = PAD_UP,
    [SDL_CONTROLLER_BUTTON_DPAD_RIGHT] = PAD_RIGHT,
    [SDL_CONTROLLER_BUTTON_DPAD_DOWN] = PAD_DOWN,
    [SDL_CONTROLLER_BUTTON_DPAD_LEFT] = PAD_LEFT,
    [SDL_CONTROLLER_BUTTON_A] = PAD_A,
    [SDL_CONTROLLER_BUTTON_B] = PAD_B,
    [SDL_CONTROLLER_BUTTON_X] = PAD_X,
    [SDL_CONTROLLER_BUTTON_Y] = PAD_Y,
    [SDL_CONTROLLER_BUTTON_LEFTSHOULDER] = PAD_LB,
    [SDL_CONTROLLER_BUTTON_RIGHTSHOULDER] = PAD_RB,
    [SDL_CONTROLLER_BUTTON_LEFTSTICK] = PAD_LS,
    [SDL_CONTROLLER_BUTTON_RIGHTSTICK] = PAD_RS,
    [SDL_CONTROLLER_BUTTON_BACK] = PAD_BACK,
    [SDL_CONTROLLER_BUTTON_START] = PAD_START,
};

void gamepad_stop(Gamepad *pad) {
    for (int i = 0; i < pad->open.count; i++)
        SDL_GameControllerClose(SDL_GameControllerFromInstanceID(pad->open.items[i]));
    ARRAY_FREE(pad->open);
    if (pad->started)
        SDL_QuitSubSystem(SDL_INIT_GAMECONTROLLER);
}

static Uint64 poll_interval(const Gamepad *pad, Uint64 now) {
    if (pad->open.count == 0)
        return PLUG_POLL_MS;
    bool playing = pad->held_button != KEY_NONE || now - pad->last_used < REST_AFTER_MS;
    return playing ? PLAYING_POLL_MS : RESTING_POLL_MS;
}

static void poll_when_due(Gamepad *pad, Uint64 now) {
    if (pad->next_poll == 0)
        pad->next_poll = now + START_DELAY_MS;
    if (now < pad->next_poll)
        return;
    if (!pad->started) {
        SDL_SetHint(SDL_HINT_AUTO_UPDATE_JOYSTICKS, "0");
        pad->started = SDL_InitSubSystem(SDL_INIT_GAMECONTROLLER) == 0;
    }
    SDL_GameControllerUpdate();
    pad->next_poll = now + poll_interval(pad, now);

    /* Just after a poll that found nothing new, the button is surely still down. */
    if (pad->held_button != KEY_NONE && now >= pad->next_repeat &&
        !SDL_HasEvents(SDL_CONTROLLERAXISMOTION, SDL_CONTROLLERDEVICEREMOVED)) {
        pad->next_repeat = now + REPEAT_INTERVAL_MS;
        SDL_PushEvent(
            &(SDL_Event){.cbutton = {.type = SDL_CONTROLLERBUTTONDOWN, .button = REPEAT_BUTTON}});
    }
}

bool gamepad_wait_event(Gamepad *pad, SDL_Event *event, int timeout_ms) {
    Uint64 now = SDL_GetTicks64();
    Uint64 deadline = timeout_ms < 0 ? UINT64_MAX : now + (Uint64)timeout_ms;
    do {
        poll_when_due(pad, now);
        if (SDL_WaitEventTimeout(event, (int)(SDL_min(deadline, pad->next_poll) - now)))
            return true;
        now = SDL_GetTicks64();
    } while (now < deadline);
    return false;
}

static void plug_in(Gamepad *pad, int device) {
    SDL_JoystickID id = SDL_JoystickGetDeviceInstanceID(device);
    if (!SDL_GameControllerFromInstanceID(id) && SDL_GameControllerOpen(device))
        ARRAY_PUSH(pad->open, id);
    pad->next_poll = SDL_GetTicks64();
}

/* SDL has already sent the releases of whatever was held. */
static void unplug(Gamepad *pad, SDL_JoystickID id) {
    for (int i = 0; i < pad->open.count; i++) {
        if (pad->open.items[i] == id) {
            SDL_GameControllerClose(SDL_GameControllerFromInstanceID(id));
            pad->open.items[i] = pad->open.items[--pad->open.count];
            return;
        }
    }
}

static Key press(Gamepad *pad, Key button) {
    if (button == KEY_NONE)
        return KEY_NONE;
    pad->last_used = SDL_GetTicks64();
    pad->next_poll = SDL_min(pad->next_poll, pad->last_used + PLAYING_POLL_MS);
    pad->next_repeat = pad->last_used + REPEAT_DELAY_MS;
    pad->repeat = false;
    pad->held_button = button;
    pad->held_key = pad->left_trigger ? button + PAD_WITH_LT : button;
    return pad->held_key;
}

static void release(Gamepad *pad, Key button) {
    if (button == pad->held_button)
        pad->held_button = pad->held_key = KEY_NONE;
}

static bool axis_is_down(int value, bool was_down) {
    return value >= (was_down ? AXIS_RELEASED : AXIS_PRESSED);
}

static Key stick_direction(const Gamepad *pad) {
    const int leans[] = {-pad->stick_y, pad->stick_x, pad->stick_y, -pad->stick_x};
    if (pad->stick != KEY_NONE && axis_is_down(leans[pad->stick - PAD_UP], true))
        return pad->stick;
    Key most = 0;
    for (Key way = 1; way < COUNT_OF(leans); way++)
        if (leans[way] > leans[most])
            most = way;
    return axis_is_down(leans[most], false) ? PAD_UP + most : KEY_NONE;
}

static Key read_stick(Gamepad *pad) {
    Key before = pad->stick;
    pad->stick = stick_direction(pad);
    if (pad->stick == before)
        return KEY_NONE;
    release(pad, before);
    return press(pad, pad->stick);
}

static Key read_right_trigger(Gamepad *pad, int value) {
    bool was_down = pad->right_trigger;
    pad->right_trigger = axis_is_down(value, was_down);
    if (!pad->right_trigger)
        release(pad, PAD_RT);
    return pad->right_trigger && !was_down ? press(pad, PAD_RT) : KEY_NONE;
}

static Key read_axis(Gamepad *pad, const SDL_ControllerAxisEvent *motion) {
    switch (motion->axis) {
    case SDL_CONTROLLER_AXIS_LEFTX:
        pad->stick_x = motion->value;
        return read_stick(pad);
    case SDL_CONTROLLER_AXIS_LEFTY:
        pad->stick_y = motion->value;
        return read_stick(pad);
    case SDL_CONTROLLER_AXIS_TRIGGERLEFT:
        pad->left_trigger = axis_is_down(motion->value, pad->left_trigger);
        return KEY_NONE;
    case SDL_CONTROLLER_AXIS_TRIGGERRIGHT:
        return read_right_trigger(pad, motion->value);
    default:
        return KEY_NONE;
    }
}

static Key button_of(const SDL_Event *event) {
    return event->cbutton.button < COUNT_OF(buttons) ? buttons[event->cbutton.button] : KEY_NONE;
}

Key gamepad_read(Gamepad *pad, const SDL_Event *event) {
    switch (event->type) {
    case SDL_CONTROLLERBUTTONDOWN:
        if (event->cbutton.button != REPEAT_BUTTON)
            return press(pad, button_of(event));
        pad->repeat = true;
        return pad->held_key;
    case SDL_CONTROLLERBUTTONUP:
        release(pad, button_of(event));
        return KEY_NONE;
    case SDL_CONTROLLERAXISMOTION:
        return read_axis(pad, &event->caxis);
    case SDL_CONTROLLERDEVICEADDED:
        plug_in(pad, event->cdevice.which);
        return KEY_NONE;
    case SDL_CONTROLLERDEVICEREMOVED:
        unplug(pad, event->cdevice.which);
        return KEY_NONE;
    default:
        return KEY_NONE;
    }
}
