/* One run in brief, finished or not: what menus list and what the history keeps. Plain data. */
#pragma once

#include "engine/game.h"

enum { RUN_ID_SIZE = 40, LEVEL_PATH_SIZE = 1024 };

/* The help that a run has had. */
typedef struct {
    bool reveal, hint, bot;
} Marks;

typedef struct {
    char id[RUN_ID_SIZE]; /* names the run's files */
    uint64_t played_at;   /* when it last changed, in milliseconds since 1970 */
    Mode mode;
    Difficulty difficulty;
    Source source;
    Well well;
    Extras extras;
    uint64_t seed;
    bool daily; /* the seed is then its date: 20300131 */
    int width, height;
    char title[TITLE_SIZE];
    char level_path[LEVEL_PATH_SIZE]; /* for SOURCE_FILE, to play it again; may be empty */
    State state;
    char cause[CAUSE_SIZE];
    int turn, depth;
    Hero hero; /* gold, bag, kills and notes */
    int score;
    Marks marks;
} Summary;

typedef ARRAY(Summary) Summaries;

/* The summary of a run that begins now, with a new id. */
Summary summary_begin(const View *view);
/* Brings it up to date with the hero's View. */
void summary_update(Summary *summary, const View *view);
/* Sets `played_at` to now. */
void summary_touch(Summary *summary);
/* Negative if `a` was played more recently. */
int summary_compare_newest(const Summary *a, const Summary *b);

/* Only a run in a generated dungeon, without marks, is ranked; an unfinished one, so far. */
bool summary_is_ranked(const Summary *summary);
/* Whether `width` and `height` were the player's choice. */
bool summary_has_chosen_size(const Summary *summary);
/* What starts the same dungeon again, with `level_path` for SOURCE_FILE. */
GameSetup summary_setup(const Summary *summary);
