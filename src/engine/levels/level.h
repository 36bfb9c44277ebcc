/* A floor that is ready to play, whether read from a file or generated. It owns its grid and arrays
 * until level_free, or until a game takes them. */
#pragma once

#include "engine/content/monsters.h"
#include "engine/content/names.h"

typedef struct {
    MonsterKind kind;
    Point at;
    Direction facing;
    bool asleep;
    Item carries;
} Spawn;

typedef struct {
    Mode mode;
    Theme theme;
    char title[TITLE_SIZE]; /* plain text; may be empty */
    const char *lesson;     /* the tutorial's advice, a static string; or NULL */
    Grid grid;              /* items have their stats; occupants are all 0 */
    Point start;
    ARRAY(Spawn) spawns; /* in the order in which they act, on separate cells */
    Rects rooms;         /* Rooms: each room with its walls, for sight */
} Level;

void level_free(Level *level);
/* Adds one that is awake, carries nothing, and faces along its patrol or else west. The result is
 * good until the next is added. */
Spawn *level_add_monster(Level *level, MonsterKind kind, Point at);
