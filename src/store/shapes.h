/* How each struct appears in saves, recordings and the history, with the range of every value.
 * Files from all earlier versions must still open: never rename a key or a kind, and mark a new
 * field `.added`. */
#pragma once

#include "engine/content/view.h"
#include "store/shape.h"

/* Room lists make the largest maps. */
enum { MAP_MAX_SIDE = 10000, MAP_MAX_CELLS = 4000000, MAX_STORED_MONSTERS = 20000 };

/* A ViewCell or a Cell, widened to the ints that shapes describe. */
typedef struct {
    Terrain terrain;
    ItemKind item;
    int stat;
    Seen seen;
} StoredCell;

extern const Shape stored_cell_shape;
/* A World, the rest of a Game, and a View, without their maps. */
extern const Shape world_shape;
extern const Shape game_shape;
extern const Shape view_shape;
/* A whole Summary, and the part of one that a Game cannot give. */
extern const Shape summary_shape;
extern const Shape identity_shape;
extern const Shape controls_shape;
extern const Shape messages_shape;
