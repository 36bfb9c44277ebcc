#include "system/chores.h"

#include "base/array.h"

typedef struct {
    ChoreSlice *slice;
    void *state;
} Chore;

/* No slice adopts or drops a chore. */
static ARRAY(Chore) chores;

bool chores_adopt(ChoreSlice *slice, void *state) {
    ARRAY_PUSH(chores, ((Chore){slice, state}));
    return true;
}

void chores_drop(const void *state) {
    for (int i = 0; i < chores.count; i++)
        if (chores.items[i].state == state)
            chores.items[i] = chores.items[--chores.count];
}

int chores_run(bool leaving) {
    int soonest = CHORE_ASLEEP;
    for (int i = 0; i < chores.count; i++) {
        int delay = chores.items[i].slice(chores.items[i].state, leaving);
        if (delay != CHORE_ASLEEP && (soonest == CHORE_ASLEEP || delay < soonest))
            soonest = delay;
    }
    return soonest;
}
