#include "ui/input/gamepad.h"

enum {
    START_DELAY_MS = 250, /* listing the devices is slow, and the first frame comes first */
    PLUG_POLL_MS = 1000,
    RESTING_POLL_MS = 40, /* the system queues presses meanwhile, so none is lost */
    PLAYING_POLL_MS = 8,
    REST_AFTER_MS = 3000,
    AWAKE_MS = 5 * 60 * 1000, /* time to think over a turn */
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

/* The desktop does not count a pad's input as activity. */
static void keep_awake(Gamepad *pad, Uint64 now) {
    SDL_DisableScreenSaver();
    pad->awake_until = now + AWAKE_MS;
}

static void allow_sleep(Gamepad *pad) {
    /* SDL_VIDEO_ALLOW_SCREENSAVER=0 asks for it to stay off. */
    if (pad->awake_until != 0 && SDL_GetHintBoolean(SDL_HINT_VIDEO_ALLOW_SCREENSAVER, SDL_TRUE))
        SDL_EnableScreenSaver();
    pad->awake_until = 0;
}

void gamepad_stop(Gamepad *pad) {
    allow_sleep(pad);
    for (int i = 0; i < pad->grips.count; i++)
        SDL_GameControllerClose(SDL_GameControllerFromInstanceID(pad->grips.items[i].id));
    ARRAY_FREE(pad->grips);
    if (pad->started)
        SDL_QuitSubSystem(SDL_INIT_GAMECONTROLLER);
}

static Uint64 poll_interval(const Gamepad *pad, Uint64 now) {
    if (pad->grips.count == 0)
        return PLUG_POLL_MS;
    bool playing = pad->held_button != KEY_NONE || now - pad->last_used < REST_AFTER_MS;
    return playing ? PLAYING_POLL_MS : RESTING_POLL_MS;
}

static void poll_when_due(Gamepad *pad, Uint64 now) {
    if (now >= pad->awake_until)
        allow_sleep(pad);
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

int gamepad_poll_delay(const Gamepad *pad) {
    Uint64 now = SDL_GetTicks64();
    if (pad->started && pad->grips.count == 0)
        return -1;
    return pad->next_poll > now ? (int)(pad->next_poll - now) : 0;
}

static Grip *grip_on(Gamepad *pad, SDL_JoystickID id) {
    for (int i = 0; i < pad->grips.count; i++)
        if (pad->grips.items[i].id == id)
            return &pad->grips.items[i];
    ARRAY_PUSH(pad->grips, (Grip){.id = id});
    return &pad->grips.items[pad->grips.count - 1];
}

static void plug_in(Gamepad *pad, int device) {
    SDL_JoystickID id = SDL_JoystickGetDeviceInstanceID(device);
    if (!SDL_GameControllerFromInstanceID(id) && SDL_GameControllerOpen(device))
        grip_on(pad, id);
    pad->next_poll = SDL_GetTicks64();
}

static void release(Gamepad *pad, SDL_JoystickID id, Key button) {
    if (id == pad->held_on && button == pad->held_button)
        pad->held_button = pad->held_key = KEY_NONE;
}

static void unplug(Gamepad *pad, SDL_JoystickID id) {
    release(pad, id, pad->held_button);
    SDL_GameControllerClose(SDL_GameControllerFromInstanceID(id));
    Grip *grip = grip_on(pad, id);
    *grip = pad->grips.items[--pad->grips.count];
    if (pad->grips.count == 0)
        allow_sleep(pad);
}

static Key press(Gamepad *pad, const Grip *grip, Key button) {
    if (button == KEY_NONE)
        return KEY_NONE;
    pad->last_used = SDL_GetTicks64();
    keep_awake(pad, pad->last_used);
    pad->next_poll = SDL_min(pad->next_poll, pad->last_used + PLAYING_POLL_MS);
    pad->next_repeat = pad->last_used + REPEAT_DELAY_MS;
    pad->repeat = false;
    pad->held_on = grip->id;
    pad->held_button = button;
    pad->held_key = grip->left_trigger ? button + PAD_WITH_LT : button;
    return pad->held_key;
}

static bool axis_is_down(int value, bool was_down) {
    return value >= (was_down ? AXIS_RELEASED : AXIS_PRESSED);
}

static Key stick_direction(Stick stick) {
    const int leans[] = {-stick.y, stick.x, stick.y, -stick.x};
    if (stick.way != KEY_NONE && axis_is_down(leans[stick.way - PAD_UP], true))
        return stick.way;
    Key most = 0;
    for (Key way = 1; way < COUNT_OF(leans); way++)
        if (leans[way] > leans[most])
            most = way;
    return axis_is_down(leans[most], false) ? PAD_UP + most : KEY_NONE;
}

static Key read_stick(Gamepad *pad, Grip *grip) {
    Key before = grip->left.way;
    grip->left.way = stick_direction(grip->left);
    if (grip->left.way == before)
        return KEY_NONE;
    release(pad, grip->id, before);
    return press(pad, grip, grip->left.way);
}

static Key read_lean(Gamepad *pad, Grip *grip) {
    grip->right.way = stick_direction(grip->right);
    if (grip->right.way != KEY_NONE)
        pad->last_used = SDL_GetTicks64();
    return KEY_NONE;
}

Key gamepad_lean(const Gamepad *pad) {
    for (int i = 0; i < pad->grips.count; i++)
        if (pad->grips.items[i].right.way != KEY_NONE)
            return pad->grips.items[i].right.way;
    return KEY_NONE;
}

static Key read_right_trigger(Gamepad *pad, Grip *grip, int value) {
    bool was_down = grip->right_trigger;
    grip->right_trigger = axis_is_down(value, was_down);
    if (!grip->right_trigger)
        release(pad, grip->id, PAD_RT);
    return grip->right_trigger && !was_down ? press(pad, grip, PAD_RT) : KEY_NONE;
}

static Key read_axis(Gamepad *pad, const SDL_ControllerAxisEvent *motion) {
    Grip *grip = grip_on(pad, motion->which);
    switch (motion->axis) {
    case SDL_CONTROLLER_AXIS_LEFTX:
        grip->left.x = motion->value;
        return read_stick(pad, grip);
    case SDL_CONTROLLER_AXIS_LEFTY:
        grip->left.y = motion->value;
        return read_stick(pad, grip);
    case SDL_CONTROLLER_AXIS_RIGHTX:
        grip->right.x = motion->value;
        return read_lean(pad, grip);
    case SDL_CONTROLLER_AXIS_RIGHTY:
        grip->right.y = motion->value;
        return read_lean(pad, grip);
    case SDL_CONTROLLER_AXIS_TRIGGERLEFT:
        grip->left_trigger = axis_is_down(motion->value, grip->left_trigger);
        return KEY_NONE;
    case SDL_CONTROLLER_AXIS_TRIGGERRIGHT:
        return read_right_trigger(pad, grip, motion->value);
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
            return press(pad, grip_on(pad, event->cbutton.which), button_of(event));
        pad->repeat = true;
        return pad->held_key;
    case SDL_CONTROLLERBUTTONUP:
        release(pad, event->cbutton.which, button_of(event));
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
