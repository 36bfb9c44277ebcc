/* The window's front door, free of SDL types. A build without the window has it too, and says so.
 */
#pragma once

#include "engine/levels/parse.h"
#include "run/run.h"
#include "store/levels/puzzles.h"

/* The strings and the warnings stay the caller's; each may be NULL. */
typedef struct {
    /* What opens first: a run, a recording, or with neither the title menu. */
    Run *run;               /* window_open takes it over, whatever the outcome */
    bool resumed;           /* it came from a save, so it is already being saved and recorded */
    const char *level_path; /* the run's level file, for reloading */
    const Diagnostics *warnings; /* about that file, for the message log */
    const char *replay_path;
    const PuzzleName *puzzle; /* the run's name, if it has one */
    bool edit;                /* the editor opens, on `level_path` if there is one */

    const char *save_path;   /* where the first new run is kept, in place of the player's folder */
    const char *record_path; /* where the first new run is recorded, likewise */

    const char *keys;            /* keys of the headless contract, played first */
    const char *screenshot_path; /* draw one picture there, with no display, and return */
    int width, height;           /* 0 for the size that it last had */
    float pixel_ratio;           /* draw as a screen of that density would; 0 for the real one */
    bool touch;
    bool fullscreen;
    bool still;
    bool autoplay;
    BotKind bot;
} WindowOptions;

/* Returns when the player leaves. Each finished game's ending is printed on standard output. */
bool window_open(const WindowOptions *options, Error *error);
