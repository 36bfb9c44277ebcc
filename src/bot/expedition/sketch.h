/* A bot's picture of the fight round the hero, which it plays forward in its head. The first turn
 * follows the intents that are shown, and later ones the monsters' known habits. It is a guess made
 * from the View: it has no dice, and takes each gamble at its average price. */
#pragma once

#include "bot/expedition/delver.h"
#include "bot/repertoire.h"

enum { SKETCH_MAX_FOES = 6 };

/* What does not change about a foe while the bot thinks. */
typedef struct {
    const ViewMonster *seen;
    const MonsterInfo *info;
    int blow_price, gamble_price;
    int blow_health; /* that one of its blows takes */
    bool in_the_way; /* so that even a bot that shuns fights may strike it */
    bool wanted;     /* dead */
} Profile;

typedef enum { PLAN_REST, PLAN_STEP, PLAN_SHOWN, PLAN_MOVE } Plan;

typedef struct {
    Point at, aim; /* aim is where it steps, or the cell that its attack is centred on */
    const Move *move;
    Plan plan;
    Direction facing;
    Mood mood;
    int health;
    int rests, beat, patrol_step;
    int burns; /* turns of fire left under it */
} Foe;

/* What all the sketches of one turn share. */
typedef struct {
    const Delver *delver;
    int attack;
    ItemKind weapon;
    bool soft_footed;
    int scruple; /* added to the price of each gamble */
    int foe_count;
    Profile profiles[SKETCH_MAX_FOES];
} Scene;

typedef struct {
    Command first; /* the command that this line of play began with */
    Point hero;
    Direction stepped; /* this turn; DIRECTION_COUNT if the hero stood */
    int turns;
    int health;
    int price; /* paid so far */
    bool webbed;
    bool left; /* by the stairs */
    Point lure;
    int lure_turns;
    Foe foes[SKETCH_MAX_FOES]; /* in the order of the profiles; dead at a health of 0 */
} Sketch;

/* The index of the living foe there, or -1. */
static inline int sketch_foe_at(const Scene *scene, const Sketch *sketch, Point at) {
    for (int i = 0; i < scene->foe_count; i++)
        if (sketch->foes[i].health > 0 && point_equal(sketch->foes[i].at, at))
            return i;
    return -1;
}

static inline Terrain scene_terrain(const Scene *scene, Point at) {
    return (Terrain)view_cell(scene->delver->view, at).terrain;
}

/* Draws the nearest monsters. None is wanted yet. */
void sketch_begin(const Delver *delver, Scene *scene, Sketch *sketch);
