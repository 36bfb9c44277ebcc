#include "engine/rules/forecast.h"

#include "base/number.h"
#include "engine/rules/bodies.h"
#include "engine/rules/combat.h"
#include "engine/rules/excerpt.h"
#include "engine/rules/senses.h"
#include "engine/rules/turn.h"

/* With this many monsters, copying them all for each key would be most of a turn's work. */
enum { CROWD = 2000, EXCERPT_RADIUS = LANTERN_RADIUS + FARTHEST_BLOW };

static void note_outcome(const World *after, Forecast *worst) {
    worst->damage = max_of(worst->damage, after->step.damage_taken);
    worst->fatal = worst->fatal || after->state == STATE_DEAD;
}

static bool is_marked(const World *world, Rect area, Point cell) {
    for (Point at = {0, area.y}; at.y < area.y + area.height; at.y++)
        for (at.x = area.x; at.x < area.x + area.width; at.x++)
            if (monster_at(world, at) && intent_marks(&monster_at(world, at)->intent, cell))
                return true;
    return false;
}

/* Monsters reach the hero only on cells that they have marked, or through dust, so on any other the
 * turn costs what it would if they all stood still. False if the hero ends on a marked cell. */
static bool rehearse_nearby(const World *world, World *excerpt, Command command, int roll,
                            Forecast *worst) {
    Point hero = world->hero.at;
    Rect area = {hero.x - EXCERPT_RADIUS, hero.y - EXCERPT_RADIUS, 2 * EXCERPT_RADIUS + 1,
                 2 * EXCERPT_RADIUS + 1};
    world_excerpt(excerpt, world, area);
    turn_resolve(excerpt, command, roll);
    bool in_dust = grid_terrain(&excerpt->grid, excerpt->hero.at) == TERRAIN_DUST;
    grid_free(&excerpt->grid);
    if (in_dust ||
        is_marked(world, area, (Point){area.x + excerpt->hero.at.x, area.y + excerpt->hero.at.y}))
        return false;
    note_outcome(excerpt, worst);
    return true;
}

static void rehearse(World *world, World *spare, Command command, int roll, Forecast *worst) {
    bool bends_moves = world->hero.kind != HERO_VILLAGER || world->hero.blessing_count > 0;
    if (world->monsters.count >= CROWD && !bends_moves &&
        rehearse_nearby(world, spare, command, roll, worst))
        return;
    world_branch(spare, world);
    turn_resolve(spare, command, roll);
    note_outcome(spare, worst);
    world_drop_branch(spare);
}

Forecast forecast_command(World *world, World *spare, Command command) {
    Forecast worst = {0};
    if (world->state != STATE_PLAYING || turn_refusal(world, command))
        return worst;
    rehearse(world, spare, command, LOWEST_ROLL, &worst);
    /* A blow that lands can cost more than one that fails: it may clear the way for a shot. */
    if (turn_is_gamble(world, command))
        rehearse(world, spare, command, combat_best_roll(world), &worst);
    return worst;
}
