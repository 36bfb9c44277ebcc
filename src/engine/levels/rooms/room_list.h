/* A Rooms level as its file gives it, and the three steps from text to Level: read, mend, build. A
 * list owns its arrays until room_list_free, and borrows the text that it was read from. */
#pragma once

#include "engine/levels/report.h"

enum { ROOM_LIST_MAX_ROOMS = 100, ROOM_MAX_SIDE = 128, ROOMS_PER_ROW = 3 };

typedef enum {
    THING_HERO,
    THING_ITEM,
    THING_STAIRS,
    THING_MONSTER,
    THING_WEAK_MONSTER, /* its kind is rolled */
} ThingClass;

typedef struct {
    ThingClass thing_class;
    int kind;      /* an ItemKind, Terrain or MonsterKind, by class */
    Point at;      /* from the room's top left floor cell */
    bool placed;   /* once mended, the others are left out */
    Scanner token; /* zeroed if the file did not write it */
} Thing;

typedef struct {
    Direction wall;
    int offset; /* the floor column or row beside it */
    Scanner token;
} Door;

typedef struct {
    int rows, columns;
    Place place;
    ARRAY(Door) doors;
    ARRAY(Thing) things;
} Room;

typedef struct {
    char title[TITLE_SIZE];
    ARRAY(Room) rooms;
} RoomList;

/* Whether any line begins with a room's size. */
bool room_list_detect(Scanner text);
/* The list must be freed even if this fails. It holds at most one hero. */
bool room_list_read(Scanner text, RoomList *list, Report *report);
/* Makes the list playable: one hero, doors within their walls, and each thing on a cell of its own.
 */
void room_list_mend(RoomList *list, Report *report);
/* Lays a mended list out, with its hallways. The caller owns the result. */
Level room_list_build(const RoomList *list, Rng *rng);
void room_list_free(RoomList *list);

int room_wall_length(const Room *room, Direction wall);
/* The floor cell that is next to the door. */
Point room_threshold(const Room *room, Door door);
/* The level's cell for a floor cell of the room that has these walls. */
Point room_cell(Rect walls, Point at);
/* Puts a thing on the level's cell `at`, rolling its stat or kind. */
void thing_put(const Thing *thing, Point at, Level *level, Rng *rng);
