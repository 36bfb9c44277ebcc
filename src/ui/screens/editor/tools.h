/* What each tool does as it is pressed on the map, dragged and let go, on any device. */
#pragma once

#include "ui/screens/editor/bench.h"

void tools_choose(Bench *bench, Tool tool);

/* At the cursor. */
void tools_press(Bench *bench, Shell *shell, Hold hold);
/* Moves the cursor, which paints if something is held. `to` may be off the map. */
void tools_drag(Bench *bench, Shell *shell, Point to);
/* A rectangle or a move ends here if it was dragged, and otherwise waits for a second press. */
void tools_release(Bench *bench, Shell *shell);
/* Lets go, and forgets what was begun. */
void tools_cancel(Bench *bench);

/* These two work whichever tool is chosen. */
void tools_pick(Bench *bench);
void tools_turn(Bench *bench, Shell *shell);

/* What a press would do now, in a word or two. */
const char *tools_next_step(const Bench *bench);
