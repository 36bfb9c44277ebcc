/* One save file: a snapshot of all that a run needs to go on. A finished run has one only until it
 * is safe in the history. */
#pragma once

#include "lore/chronicle.h"
#include "solver/trail.h"
#include "store/codecs/document.h"
#include "store/codecs/messages.h"
#include "store/codecs/summary.h"

extern const Format save_format;

typedef enum {
    WAITING_NOTHING,
    WAITING_DIRECTION,
    WAITING_SLOT,
    WAITING_MOVE,
    WAITING_COUNT
} Waiting;

/* What keys have set up outside the Game. */
typedef struct {
    bool revealed;
    Waiting waiting_for;    /* the second key of a pair */
    int slot;               /* the one that waits for a direction */
    char notice[LINE_SIZE]; /* shown in place of the game's notification, unless empty */
} Controls;

typedef struct {
    Summary summary;
    Controls controls;
    Messages messages;
    Chronicle chronicle;
    Game *game;
    Trail trail;
} Save;

/* `previous` is as for file_replace. */
bool save_write(const char *path, const Save *save, const char *previous, Error *error);
/* Its game and its trail. */
void save_free(Save *save);
/* After READ_OK the caller frees `save`; otherwise it is zeroed. */
ReadResult save_read(const char *path, Save *save, Error *error);
