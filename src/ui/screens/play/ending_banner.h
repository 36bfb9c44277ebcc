/* The head of the end screen: how it ended, as a small picture and a headline, and the score. */
#pragma once

#include "store/codecs/summary.h"
#include "ui/shell/shell.h"

enum { BANNER_HEIGHT = 54, TALL_BANNER_HEIGHT = 98 };

/* `place` is the run's among the best scores, from 1; 0 if it is not ranked. */
void banner_draw(Shell *shell, Rect area, const View *view, const Summary *summary, int place);
/* How many bytes from the start of the View's ending it shows: the line that gives the outcome. */
size_t banner_ending_length(const View *view);
