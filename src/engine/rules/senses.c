#include "engine/rules/senses.h"

#include "engine/rules/bodies.h"

static bool marks_near(const Intent *intent, Point at) {
    for (int i = 0; i < intent->cell_count; i++)
        if (point_distance(intent->cells[i], at) <= 1)
            return true;
    return false;
}

static bool threatens_hero(const World *world, const Monster *monster) {
    return intent_is_hostile(&monster->intent) && marks_near(&monster->intent, world->hero.at);
}

static bool strikes_into_sight(const World *world, const Intent *intent) {
    for (int i = 0; i < intent->cell_count && intent_is_hostile(intent); i++)
        if (hero_sees(world, intent->cells[i]))
            return true;
    return false;
}

/* By standing or stepping in its way, or by striking it first. */
static bool could_thwart(const Monster *monster, const Monster *threat) {
    if (intent_marks(&threat->intent, monster->at) || intent_marks(&monster->intent, threat->at))
        return true;
    for (int i = 0; i < monster->intent.cell_count; i++)
        if (intent_marks(&threat->intent, monster->intent.cells[i]))
            return true;
    return false;
}

static bool thwarts_threat_at(const World *world, const Monster *monster, Point at) {
    const Monster *other = monster_at(world, at);
    return other && other->intent.damage > 0 && threatens_hero(world, other) &&
           could_thwart(monster, other);
}

/* Whichever is fewer is gone through: the monsters, or the cells that a blow could come from. */
static bool could_thwart_any(const World *world, const Monster *monster) {
    enum { SIDE = 2 * FARTHEST_BLOW + 1 };
    Point corner = {world->hero.at.x - FARTHEST_BLOW, world->hero.at.y - FARTHEST_BLOW};
    bool by_cells = world->monsters.count > SIDE * SIDE;
    for (int i = 0; i < (by_cells ? SIDE * SIDE : world->monsters.count); i++) {
        Point at = by_cells ? (Point){corner.x + i % SIDE, corner.y + i / SIDE}
                            : world->monsters.items[i].at;
        if (thwarts_threat_at(world, monster, at))
            return true;
    }
    return false;
}

/* Once a step has brought the monster into sight, such a blessing can swing its blow round. */
static bool could_be_bent(const Hero *hero, const Intent *intent) {
    for (int place = 0; place < hero->blessing_count && intent_is_hostile(intent); place++) {
        Then then = blessing_effect(hero->blessings[place]).then;
        if (then == THEN_TURN || then == THEN_SHOVE)
            return true;
    }
    return false;
}

/* Whatever bears on a forecast or a preview is shown, even in the dark. A blow at any cell in sight
 * may: a tool can take the hero there, or it can kill what would have blocked a shot. */
bool hero_senses(const World *world, const Monster *monster) {
    int steps = point_distance(monster->at, world->hero.at);
    if (steps > LANTERN_RADIUS + FARTHEST_BLOW)
        return false;
    return steps <= hero_adjust(&world->hero, (Occasion){.when = WHEN_LISTENING}, 0) ||
           strikes_into_sight(world, &monster->intent) ||
           could_be_bent(&world->hero, &monster->intent) || could_thwart_any(world, monster);
}
