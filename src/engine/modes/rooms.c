/* Rooms: patrols that never start a fight, d10 combat, and a bag of loot. */
#include "engine/modes/mode.h"

#include "engine/grid/sight.h"
#include "engine/rules/bodies.h"
#include "engine/rules/combat.h"
#include "engine/rules/patrol.h"
#include "engine/rules/pickup.h"
#include "engine/rules/report.h"
#include "engine/words/summary.h"

enum { HALLWAY_SIGHT = 2 };

static void move(World *world, Direction way) {
    Point to = point_step(world->hero.at, way);
    Terrain terrain = grid_terrain(&world->grid, to);
    world->hero.facing = way;
    if (monster_at(world, to)) {
        combat_duel(world, monster_at(world, to), combat_roll(world));
        return;
    }
    if (!terrain_info(terrain)->walkable) {
        world->step.bumped = true;
        return;
    }
    world->hero.at = to;
    pickup_or_break(world);
    if (terrain == TERRAIN_DOOR)
        report(world, event_at(EVENT_DOOR, to));
    if (terrain_info(terrain)->ends_floor)
        world->state = STATE_WON;
}

static bool act(World *world, Command command) {
    if (command.kind == COMMAND_MOVE)
        move(world, command.direction);
    else if (command.kind == COMMAND_POTION)
        pickup_drink_potion(world);
    else if (command.kind != COMMAND_WAIT)
        return false;
    if (world->state == STATE_PLAYING)
        patrol_move_all(world);
    return true;
}

static void look(const World *world, Points *seen) {
    for (int i = 0; i < world->rooms.count; i++)
        if (rect_contains(world->rooms.items[i], world->hero.at))
            sight_rect(world->rooms.items[i], seen);
    sight_steps(&world->grid, world->hero.at, HALLWAY_SIGHT, seen);
}

const ModeRules rooms_rules = {
    .classic_stats = true,

    .act = act,
    .look = look,
    .write_notification = summary_of_events,
    .write_status = summary_rooms_status,
    .write_ending = summary_rooms_ending,
};
