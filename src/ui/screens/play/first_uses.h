/* One line on each of the Deep Well's ideas, when the player first meets it. The settings keep
 * which have been given. */
#pragma once

#include "engine/content/view.h"
#include "ui/shell/shell.h"

/* The line that is on its way to being given. */
typedef struct {
    bool is_up;
    Idea idea;
    int turn; /* of the last picture */
    uint32_t since;
} Advising;

/* Call for each picture of play. Leaves `text` alone if there is nothing new to say. A line stands,
 * however fast the turns go, until it could be read and the player has played on. */
void first_use_advise(Shell *shell, Advising *advising, const View *view, char text[LINE_SIZE]);
