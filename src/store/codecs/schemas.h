/* How each struct appears in saves, recordings and the history, with the range of every value.
 * Files from all earlier versions must still open: never rename a key or a kind, and mark a new
 * field `.added`. */
#pragma once

#include "engine/content/view.h"
#include "store/codecs/schema.h"

/* Room lists make the largest maps. */
enum { MAP_MAX_SIDE = 10000, MAP_MAX_CELLS = 4000000, MAX_STORED_MONSTERS = 20000 };

/* A ViewCell or a Cell, widened to the ints that schemas describe. */
typedef struct {
    Terrain terrain;
    ItemKind item;
    int stat;
    Seen seen;
    int height;
} StoredCell;

extern const Schema stored_cell_schema;
/* A World, the rest of a Game, and a View, without their maps. */
extern const Schema world_schema;
extern const Schema game_schema;
extern const Schema view_schema;
/* A whole Summary, and the part of one that a Game cannot give. */
extern const Schema summary_schema;
extern const Schema identity_schema;
extern const Schema controls_schema;
extern const Schema messages_schema;
/* A Trail, without its World. */
extern const Schema trail_schema;
