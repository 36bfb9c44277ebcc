/* Turns keyboard and gamepad events into actions: at most one for each press. */
#pragma once

#include "ui/input/keymap.h"

#include <SDL.h>

typedef struct Input Input;

/* A context lays its own fixed keys over those of play, which still give their actions: the bag's
 * key can close the bag. */
typedef enum {
    INPUT_PLAY,
    INPUT_MENU,    /* looking and aiming too: CONFIRM, BACK, pages, FIRST, LAST, ERASE */
    INPUT_TYPING,  /* a menu in which each character gives OTHER: see input_last_stroke */
    INPUT_WATCH,   /* the bot or a replay: PAUSE, FASTER, SLOWER, pages, FIRST, LAST */
    INPUT_CAPTURE, /* for rebinding: every key but those of BACK gives OTHER */
} InputContext;

typedef struct {
    Action action; /* ACTION_NONE for most events */
    bool repeat;   /* its key has been held down */
} Press;

typedef struct {
    char text[64];
} InputLabel;

/* Borrows `bindings`, which must outlive it, and follows their changes. Call it after SDL's video
 * has started, and input_destroy before SDL_Quit. */
Input *input_create(const Bindings *bindings);
void input_destroy(Input *input);

/* Use it in place of SDL_WaitEventTimeout and SDL_PollEvent: it waits for `timeout_ms` (0: not at
 * all, -1: for ever), and meanwhile finds gamepads, reads them and repeats their held buttons. */
bool input_wait_event(Input *input, SDL_Event *event, int timeout_ms);
/* For a page, which cannot wait but is told of a new pad: how soon to call it again, or -1. */
int input_poll_delay(const Input *input);

/* Give it every event. A stale repeat gives nothing. */
Press input_translate(Input *input, const SDL_Event *event, InputContext context);
bool input_is_paste(const Input *input, const SDL_Event *event);
/* The key that is pressed with Ctrl or Command, which is never an action; or KEY_NONE. */
Key input_shortcut(const Input *input, const SDL_Event *event);
/* While a text field is open, every key makes its text event and an input method may compose. */
void input_want_text(Input *input, bool wanted);

/* Whatever is held now stops repeating until it is pressed again. */
void input_end_hold(Input *input);

/* The move that a pad's right stick is held towards, or ACTION_NONE. It is never a press. */
Action input_lean(const Input *input);

/* Whether the last press came from a gamepad. */
bool input_uses_pad(const Input *input);
/* The action's first key on the device last used, such as "P", "Esc" or "LT+X"; empty if none. */
InputLabel input_label(const Input *input, Action action);
/* All of them, for help: "W / ↑ / Num 8". */
InputLabel input_labels(const Input *input, Action action);
/* The same, on the device of the caller's choice. */
InputLabel input_labels_on(const Input *input, Action action, bool on_pad);

/* For typing and rebinding: the key behind the last press, and the keyboard that it was made on. */
Stroke input_last_stroke(const Input *input);
const Layout *input_layout(const Input *input);
