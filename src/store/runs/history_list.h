/* The whole history in brief, to list and to rank. */
#pragma once

#include "store/files/file.h"
#include "store/runs/history.h"

/* As much of a Summary as lists and rankings need. */
typedef struct {
    uint64_t played_at, seed;
    char id[RUN_ID_SIZE];
    char title[TITLE_SIZE]; /* of a level, or else its file's name */
    char cause[CAUSE_SIZE];
    Mode mode;
    Difficulty difficulty;
    Source source;
    State state;
    Well well;
    Extras extras;
    Vows vows;
    HeroKind hero_kind;
    int edition;
    int width, height, turn, depth, score;
    int route_length;
    struct {
        uint8_t region, feature;
    } route[MOST_DEPTH]; /* packed, since the whole index is read for each list */
    bool daily;
    Marks marks;
    int file_name; /* where it starts in the History's `file_names` */
} PastRun;

/* It owns its arrays until history_close. */
typedef struct {
    ARRAY(PastRun) runs; /* in no order */
    Bytes file_names;
    Error warning; /* of an entry that could not be read and is left out; or empty */
} History;

/* Points into a History. The caller frees it with ARRAY_FREE. */
typedef ARRAY(const PastRun *) PastRuns;

/* The game never changes an entry, so this trusts the index for each file that it knows by name. */
History history_open(void);
/* The same, and slower, but it notices an entry that was changed in place. */
History history_open_checked(void);
void history_close(History *history);
PastRuns history_newest(const History *history);
/* The ranked runs of one mode, best first. Each well has its own; the classics count as the
 * Village Well's. */
PastRuns history_best(const History *history, Mode mode, Well well);
/* Where that run stands, or will, among the best of its game: from 1, or 0 if it is not ranked. */
int history_place(const History *history, const Summary *summary);

/* Without the hero's things and the level's path, and so without reading a file. */
Summary history_brief(const PastRun *run);
bool history_read(const History *history, const PastRun *run, Summary *summary, Error *error);
