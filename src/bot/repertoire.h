/* What a seasoned player knows of the monsters' attacks: when each comes, what it covers, and how
 * long the monster is open afterwards. */
#pragma once

#include "engine/content/view.h"

typedef enum {
    SHAPE_NOTHING,
    SHAPE_LINE,
    SHAPE_ACROSS,
    SHAPE_ALL_ROUND,
    SHAPE_SIDES,
    SHAPE_CORNERS,
    SHAPE_OUTER_RING,
    SHAPE_TARGET,
    SHAPE_ROW,
    SHAPE_COLUMN,
} Shape;

typedef enum {
    CUE_ALWAYS,
    CUE_IN_LINE,

    CUE_BESIDE,
    CUE_WITHIN,
} Cue;

typedef struct {
    IntentKind kind;
    Cue cue;
    int range; /* of the cue and of a line; 0 for the monster's own reach */
    Shape shape;
} Move;

/* The attack that comes next. Only a guardian's depends on its health and `beat`. */
const Move *repertoire_move(const MonsterInfo *info, bool enraged, int *beat);
bool repertoire_is_cued(const Move *move, const MonsterInfo *info, Point monster, Point hero);
/* Whether the move, aimed from `monster` at `aim`, would cover `at` on open ground. */
bool repertoire_covers(const Move *move, const MonsterInfo *info, Point monster, Point aim,
                       Point at);

/* Whether a rooted monster hits that cell turn after turn while the hero is near. */
bool repertoire_always_covers(const MonsterInfo *info, Point monster, Point at);

/* Each follows a monster's rhythm from one turn to the next, by the intent that it now shows. */
int repertoire_rests_after(const ViewMonster *monster, int rests);
int repertoire_beat_after(const ViewMonster *monster, int beat);
