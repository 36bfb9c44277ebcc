/* What the player's folder knows of an unfinished run, apart from its save: how far any copy of it
 * has gone, and the help that any has had. A restored save, or a look that was not saved, cannot
 * undo these. They only bear on the ranking, so a failure to write them is not reported. */
#pragma once

#include "store/codecs/summary.h"

#include <limits.h>

enum { PROGRESS_UNKNOWN = -1, PROGRESS_ENDED = INT_MAX };

/* The turn that was last saved, or one of the above. */
int progress_turn(const char *id);
void progress_note_turn(const Summary *run);

/* Adds the run's noted marks to `marks`. */
void progress_recall_marks(const char *id, Marks *marks);
/* Notes those of `marks` that `known` lacks. */
void progress_note_marks(const char *id, Marks marks, Marks known);

/* For a run that has entered the history. */
void progress_forget(const char *id);
