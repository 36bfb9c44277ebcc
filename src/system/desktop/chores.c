#include "system/chores.h"

bool chores_adopt(ChoreSlice *slice, void *state) {
    (void)slice, (void)state;
    return false;
}

void chores_drop(const void *state) {
    (void)state;
}

int chores_run(bool leaving) {
    (void)leaving;
    return CHORE_ASLEEP;
}
