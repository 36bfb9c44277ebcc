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

typedef struct {
    int turn, health, food;
} Vitals;

/* A zeroed one is empty. It owns its arrays until recap_free. */
typedef struct {
    ARRAY(Chapter) chapters;
    ARRAY(Vitals) vitals; /* at each frame */
} Recap;

/* Plays the replay through from its start. */
Recap recap_read(Replay *replay);
Recap recap_copy(const Recap *recap);
void recap_free(Recap *recap);
void recap_tell(const Recap *recap, const Prospectus *offer, Page *page);
void recap_tell_chapter(const Recap *recap, int chapter, const Prospectus *offer, Page *page);
