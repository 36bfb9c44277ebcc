/* How the last step is acted out: who glides, lunges and flinches, and the flourishes that its
 * events call for. It is a script, with no drawing in it. Times are milliseconds from the step. A
 * motion owns its arrays until motion_free; a zeroed one is empty. */
#pragma once

#include "ui/draw/colours.h"
#include "ui/scene/artwork.h"
#include "ui/scene/camera.h"

enum { HERO_ID = 0, GLIDE_MS = 90, DEED_MS = 210, NEVER = -1 };

typedef struct {
    int id;
    Point from, to; /* cells */
    bool faces_west;
    bool hunts;
    bool just_roused;        /* it hunts, and did not a step ago */
    int lunge_at, flinch_at; /* or NEVER */
    Direction lunge_way;
    int lunge_reach; /* in art pixels */
    int leap;        /* the height of a vault or a throw, likewise; 0 for a plain glide */
} Actor;

typedef enum {
    FLOURISH_BURST,    /* plays `art` once at `at` */
    FLOURISH_FLIGHT,   /* `art` or `item` flies from `from` to `at` */
    FLOURISH_RISE,     /* `item` is lifted from `at` */
    FLOURISH_DEATH,    /* `monster` fades at `at` */
    FLOURISH_BLESSING, /* the one at `place` lights up over `at` */
    FLOURISH_NUMBER,   /* `text` floats up from `at` */
} FlourishKind;

typedef struct {
    FlourishKind kind;
    int start, length;
    Point from, at;
    Art art;
    ItemKind item;
    MonsterKind monster;
    Colour colour;
    char text[24];
    int row; /* how many of its kind came before it on its cell */
    int place;
} Flourish;

typedef ARRAY(Actor) Actors;

typedef struct {
    Actors actors; /* the hero, then the monsters, by id */
    Actors earlier;
    Actors groups; /* of roaming enemies in sight, which are terrain and have no ids */
    ARRAY(Flourish) flourishes;
    int shake_at; /* or NEVER */
    Deed deed;    /* of the hero's move */
    Point deed_at;
    int water_rise; /* by how many levels; negative if it fell */
    bool arrived;   /* on a new floor, which fades in */
    int entrant;    /* the id of a guardian that is first seen, or wakes; or 0 */
    int met, woken; /* the ids of the last guardians that did each */
} Motion;

/* Where and how an actor is to be drawn at one instant. */
typedef struct {
    Point spot;
    int lift; /* off the ground */
    bool faces_west;
    int flash; /* of 256 */
} Pose;

/* Everyone stands still where `view` has them. */
void motion_place(Motion *motion, const View *view);
/* Starts the script of the step that led to `view`, in place of the last, with who moved where. */
void motion_begin(Motion *motion, const View *view);
/* When all of it is over. */
int motion_length(const Motion *motion);
void motion_free(Motion *motion);

/* NULL if the script does not know that id. */
Actor *motion_actor(const Motion *motion, int id);
/* Once there is a script. */
static inline Actor *motion_hero(const Motion *motion) {
    return &motion->actors.items[0];
}

/* `at` is where the view has the actor. */
Pose motion_pose(const Motion *motion, int id, Point at, int time);
/* The spot of whatever terrain stands at `at`, which moves only if it is a roaming group. */
Point motion_group_spot(const Motion *motion, Point at, int time);
/* The hero's spot without lunges, for the camera and the lantern. */
Point motion_hero_spot(const Motion *motion, Point at, int time);
/* How far the map is jolted, in art pixels. */
Point motion_shake(const Motion *motion, int time);
/* Of 256: how much is left of the hero's move, and of the water's. */
int motion_deed_left(const Motion *motion, int time);
int motion_water_left(const Motion *motion, int time);
/* Likewise of a guardian's entrance. */
int motion_entrance_left(const Motion *motion, int time);
/* Whether the blessing at that place is having its moment in the chain. */
bool motion_lights_blessing(const Motion *motion, int place, int time);
/* Of 256: how much of the dark of a new floor is left. */
int motion_darkness(const Motion *motion, int time);

/* `part` runs from 0, at `from`, to 256, at `to`. */
static inline Point point_between(Point from, Point to, int part) {
    return (Point){from.x + (to.x - from.x) * part / 256, from.y + (to.y - from.y) * part / 256};
}

/* Rises from 0 to `height` and falls again as `part` runs from 0 to 256. */
static inline int arc_height(int part, int height) {
    return height * part * (256 - part) / (128 * 128);
}
