/* Work that has a thread on a desktop. A page has none, and its loop does the work in slices. */
#pragma once

#include <stdbool.h>

enum { CHORE_ASLEEP = -1 };

/* Does a few milliseconds' work, and returns the delay until it has more, or CHORE_ASLEEP. It is
 * also called after every event. With `leaving`, the page may be gone before the next call. */
typedef int ChoreSlice(void *state, bool leaving);

/* False where there are threads. */
bool chores_adopt(ChoreSlice *slice, void *state);
/* Nothing happens if it was not adopted. */
void chores_drop(const void *state);
/* A slice of each. Returns the soonest delay. */
int chores_run(bool leaving);
