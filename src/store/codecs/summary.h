/* One run in brief, finished or not: what menus list and what the history keeps. Plain data. */
#pragma once

#include "engine/game.h"
#include "store/files/paths.h"

enum { RUN_ID_SIZE = 40 };

/* What keeps a run out of the best scores. */
typedef enum {
    MARK_REVEAL,
    MARK_HINT,
    MARK_BOT,
    MARK_RETRY,  /* its seed had been tried before */
    MARK_REWIND, /* it went on from a save whose next turns had been seen */
    MARK_COUNT
} Mark;

extern const char *const mark_names[MARK_COUNT];

typedef struct {
    bool has[MARK_COUNT];
} Marks;

bool marks_allow_ranking(Marks marks, Source source);

/* One floor of the way that a run took. */
typedef struct {
    Theme region;
    Feature feature;
} Stage;

typedef struct {
    char id[RUN_ID_SIZE]; /* names the run's files */
    uint64_t played_at;   /* when it last changed, in milliseconds since 1970 */
    Mode mode;
    Difficulty difficulty;
    Source source;
    Well well;
    Extras extras;
    Vows vows;
    int edition;
    uint64_t seed;
    bool daily; /* the seed is then its date: 20300131 */
    int width, height;
    char title[TITLE_SIZE];
    char level_path[PATH_SIZE]; /* for SOURCE_FILE, to play it again: any bytes, or empty */
    State state;
    char cause[CAUSE_SIZE];
    int turn, depth;
    int route_length; /* 0 outside a generated Deep Well */
    Stage route[MOST_DEPTH];
    Hero hero; /* gold, bag, kills and notes */
    int score;
    Marks marks;
} Summary;

/* The summary of a run that begins now, with a new id. */
Summary summary_begin(const View *view);
/* Makes it a run of its own, with a new id, so that the files of the one that it was stay whole. */
void summary_branch(Summary *summary);
/* Brings it up to date with the hero's View. */
void summary_update(Summary *summary, const View *view);
/* Sets `played_at` to now. */
void summary_touch(Summary *summary);
/* Negative if `a` was played more recently. */
int summary_compare_newest(const Summary *a, const Summary *b);

/* Only a run in a generated dungeon, without marks, is ranked; an unfinished one, so far. */
bool summary_is_ranked(const Summary *summary);
/* The level's title, or else its file's name as plain text; empty if it has neither. */
void summary_name_level(const Summary *summary, char *name, size_t size);
/* Whether `width` and `height` were the player's choice. */
bool summary_has_chosen_size(const Summary *summary);
/* What starts the same dungeon again, with `level_path` for SOURCE_FILE. */
GameSetup summary_setup(const Summary *summary);
