/* What the player has learned and done, over all runs. Each run has a file of its own, so that two
 * copies of the game never write the same one, and damage to one loses no other. */
#pragma once

#include "lore/chronicle.h"
#include "store/runs/history_list.h"

/* For a run that is under way, or has ended. Its file outlives a save that is discarded. */
bool codex_keep(const Summary *run, const Learning *learning, Error *error);
/* Feats are done only in a generated Expedition, and not with the bot or the reveal. */
bool codex_credits_feats(const Summary *run);

/* It owns its array until codex_close. */
typedef struct {
    Learning learning;
    uint64_t feat_times[FEAT_COUNT]; /* of the first run with each, as a Summary's `played_at` */
    ARRAY(uint64_t) runs;            /* a hash of the id of each that has ended, rising */
    Error warning;                   /* of a file that could not be read; or empty */
} Codex;

/* Without the run that has that id, unless it is NULL. */
Codex codex_open(const char *left_out);
void codex_close(Codex *codex);

/* Whether this is a run from 1.0 whose recording has yet to be gone through. */
bool codex_lacks(const Codex *codex, const PastRun *run);
/* Goes through it, keeps what it shows and adds that. One without a recording gives its killer. */
void codex_catch_up(Codex *codex, const PastRun *run);
