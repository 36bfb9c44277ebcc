/* What all screens share: the devices, the settings, the clock and the stack of open screens. Only
 * the top screen gets input. The app owns the shell and everything in it. */
#pragma once

#include "run/run.h"
#include "store/files/paths.h"
#include "ui/audio/audio.h"
#include "ui/draw/widgets.h"
#include "ui/input/input.h"
#include "ui/input/pointer.h"
#include "ui/shell/display.h"

#include <stdio.h>

typedef struct Shell Shell;

/* A delay, in milliseconds, that never ends. */
enum { NEVER = -1 };

/* A kind of screen. Each function gets the state that shell_open made; the last five may be NULL.
 */
typedef struct {
    InputContext context;
    bool covers;         /* it fills the window; any other is drawn over the nearest that does */
    bool takes_gestures; /* any other is told of no drag or pinch */
    void (*draw)(Shell *shell, void *state);
    void (*press)(Shell *shell, void *state, Press press);
    void (*point)(Shell *shell, void *state, Pointer pointer);
    /* Sees each event first, and returns true to keep it. */
    bool (*intercept)(Shell *shell, void *state, const SDL_Event *event);
    /* Called after each event and whenever time passes. Returns how long it can be left alone. */
    int (*advance)(Shell *shell, void *state);
    /* Waits for its work to be saved. If that fails it returns true, and gives the cause. */
    bool (*is_unsaved)(void *state, Error *cause);
    /* The window is about to close. It returns true if it has asked the player something first. */
    bool (*holds_window)(Shell *shell, void *state);
    /* Frees what the state holds. */
    void (*destroy)(void *state);
} ScreenType;

typedef struct {
    const ScreenType *type;
    void *state;
} Screen;

typedef ARRAY(Screen) Screens;

struct Shell {
    Display display;
    Painter *painter;
    Input *input;
    Audio *audio;
    FILE *endings; /* where each finished game's ending is printed */

    Settings settings;
    Settings saved_settings; /* as the file has them */
    Path settings_path;
    bool touch;           /* screens are laid out for fingers */
    bool still;           /* no ambient motion */
    bool at_rest;         /* nor any wait for an animation: only one picture will be drawn */
    Storage next_storage; /* where the next new run is written */

    Screens screens; /* from the bottom; the window closes when none is left */
    Screens closed;  /* kept until shell_sweep, as a screen may close itself */

    int changes; /* counts each opening and closing, so that a screen can tell it was covered */

    uint32_t now;
    bool stale;             /* the picture must be drawn again */
    bool screenshot_wanted; /* of the next picture */
    Point pointer;          /* in pixels */
    bool pointing;          /* the mouse was used last, and is in the window */
    bool tapping;           /* a finger was used last */
    Error toast;
    uint32_t toast_ends;

    /* The covering screen sets these as it draws. */
    Rect dialog_area;
    int next_frame; /* a delay */
};

/* Opens a screen on top, and returns its zeroed state, which the shell owns. */
void *shell_open(Shell *shell, const ScreenType *type, size_t state_size);
void shell_close(Shell *shell);
/* Closes screens until only `count` are open. */
void shell_close_down_to(Shell *shell, int count);
void shell_close_all(Shell *shell);
/* Whether closing the open screens would lose anything, and why. */
bool shell_is_unsaved(const Shell *shell, Error *cause);
/* Lets each open screen ask its question before the window closes. True if one has. */
bool shell_holds_window(Shell *shell);
/* Destroys the screens that have been closed. */
void shell_sweep(Shell *shell);
/* The stack must not be empty. */
Screen shell_top(const Shell *shell);
bool shell_is_top(const Shell *shell, const void *state);

/* Acts as if that action's key had been pressed. */
void shell_press(Shell *shell, Press press);
/* Shows a line of news for a few seconds, over any screen. */
void shell_toast(Shell *shell, const char *format, ...) PRINTF_LIKE(2, 3);
void shell_draw(Shell *shell);
Sprite shell_sprite(const Shell *shell, const char *name);

/* Gives the painter the style that the settings ask for. */
void shell_apply_style(Shell *shell);
/* Puts changed settings into effect and saves them. */
void shell_apply_settings(Shell *shell);

/* The delay until `moment`: 0 once it has come. */
int shell_delay_until(const Shell *shell, uint32_t moment);
/* Empties a message that is on screen once `moment` has come. Returns the delay until then. */
int shell_expire(Shell *shell, char *message, uint32_t moment);
int delay_sooner(int a, int b);
