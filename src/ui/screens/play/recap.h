/* A run told floor by floor, from its recording. */
#pragma once

#include "engine/content/prospectus.h"
#include "store/runs/replay.h"
#include "ui/shell/page.h"

typedef struct {
    char title[TITLE_SIZE];
    int depth;
    Feature feature;
    int first_turn, last_turn;
    int least_health;
    int counts[EVENT_COUNT];
    const char *guardian; /* the name of one that was slain, a static string; or NULL */
} Chapter;

typedef ARRAY(Chapter) Recap;

/* Plays the replay through from its start. The caller frees the result with ARRAY_FREE. */
Recap recap_read(Replay *replay);
void recap_tell(const Recap *recap, const Prospectus *offer, Page *page);
