/* A small walled puzzle as one plain value, which is cheap to copy and change. It is played only by
 * way of its level file, so what is proved of a sketch is true of that file. */
#pragma once

#include "engine/rules/world.h"

enum { SKETCH_MOST_WIDTH = 11, SKETCH_MOST_HEIGHT = 7, SKETCH_TEXT_SIZE = 2048 };

typedef struct {
    Terrain terrain;
    bool has_gold;
    bool has_monster, asleep;
    MonsterKind monster;
} Square;

/* All that a puzzle's file says above its map. What is 0 is left unsaid. */
typedef struct {
    const char *text; /* borrowed */
    Goal goal;
    HeroKind hero;
    Item tool;
    Blessing blessing;
    int food, health, attack;
    int par;
} Terms;

typedef struct {
    Terms terms;
    int width, height; /* within the walls */
    Square squares[SKETCH_MOST_HEIGHT][SKETCH_MOST_WIDTH];
    Point start;
} Sketch;

#define BARE_SQUARE ((Square){.terrain = TERRAIN_FLOOR})

static inline Rect sketch_whole(const Sketch *sketch) {
    return (Rect){0, 0, sketch->width, sketch->height};
}

static inline Square *sketch_square(Sketch *sketch, Point at) {
    return &sketch->squares[at.y][at.x];
}

/* Whether there is only floor there, with nobody on it. */
bool sketch_is_bare(const Sketch *sketch, Point at);
/* Moves that wall in by one. False, with no change, if it would cover more than ground. */
bool sketch_narrow(Sketch *sketch, Direction side);

void sketch_write(const Sketch *sketch, const char *title, char text[SKETCH_TEXT_SIZE]);
/* Makes `start`, which is zeroed or in use, its first position. False if the level reader has
 * anything to say against it. */
bool sketch_open(const Sketch *sketch, World *start);
