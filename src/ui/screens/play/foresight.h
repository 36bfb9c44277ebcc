/* The preview of the one command under a cursor. It is worked out when it is first shown, and kept
 * until the command or the game changes. A zeroed one holds none. */
#pragma once

#include "run/run.h"
#include "ui/scene/scene.h"

typedef struct {
    bool known; /* clear it after each step */
    Command command;
    Preview preview;
    char name[64]; /* "Vault east" */
} Foresight;

void foresight_update(Foresight *foresight, Run *run, Command command);
/* Puts it in `options`, which then borrows from it; unless the command would be refused. */
void foresight_show(const Foresight *foresight, SceneOptions *options);
/* "Vault east? You will not be hurt." */
void foresight_write_question(const Foresight *foresight, char text[LINE_SIZE]);
/* False for a quiet step, with no monster in sight, of which there is nothing to tell. */
bool foresight_is_eventful(const Foresight *foresight, const View *view);
