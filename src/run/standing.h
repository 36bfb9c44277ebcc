/* Whether a run may be ranked, as far as that depends on other runs and on other copies of its own
 * save: what is seen in one of them must count in all. */
#pragma once

#include "store/codecs/summary.h"

/* A zeroed one reports nothing. */
typedef struct {
    bool tracked;  /* the player's folder follows this run's progress */
    bool scouting; /* it is played on from a save that will not keep these turns */
    int saved_turn;
    Marks reported;
    char first_try[RUN_ID_SIZE]; /* another run in the same dungeon, until it has been marked */
} Standing;

/* Where a run is being played. */
typedef enum {
    PLACE_FOLDER,  /* it will enter the history */
    PLACE_UNSAVED, /* from a save of the player's, which is left as it is */
    PLACE_OUTSIDE,
} Place;

/* Whether the run has gone further than this save of it. The save before a damaged one is excused,
 * unless the run has ended. */
bool standing_is_outlived(const Summary *saved, bool stands_in_for_damaged);

/* Both add the marks that the player's folder knows of. */
Standing standing_begin(Summary *summary, Place place);
Standing standing_resume(Summary *summary, Place place);
/* Call after each change, before it is shown. */
void standing_update(Standing *standing, Summary *summary, bool revealed);
