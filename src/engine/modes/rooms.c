/* Rooms: patrols that never start a fight, d10 combat, and a bag of loot. */
#include "engine/modes/mode.h"

#include "engine/rules/bodies.h"
#include "engine/rules/combat.h"
#include "engine/rules/patrol.h"
#include "engine/rules/pickup.h"
#include "engine/rules/report.h"
#include "engine/words/summary.h"
#include "engine/world/sight.h"

enum { HEALTH = 50, ATTACK = 5, POTIONS = 1, HALLWAY_SIGHT = 2 };

static void equip(Game *game) {
    game->hero.health = game->hero.max_health = HEALTH;
    game->hero.attack = ATTACK;
    game->hero.potions = POTIONS;
}

static void move(Game *game, Direction way) {
    Point to = point_step(game->hero.at, way);
    Terrain terrain = grid_terrain(&game->grid, to);
    game->hero.facing = way;
    if (monster_at(game, to)) {
        combat_duel(game, monster_at(game, to), combat_roll(game));
        return;
    }
    if (!terrain_info(terrain)->walkable) {
        game->scratch.facts.bumped = true;
        return;
    }
    game->hero.at = to;
    pickup_or_break(game);
    if (terrain == TERRAIN_DOOR)
        report(game, event_at(EVENT_DOOR, to));
    if (terrain_info(terrain)->ends_floor)
        game->state = STATE_WON;
}

static bool act(Game *game, Command command) {
    if (command.kind == COMMAND_MOVE)
        move(game, command.direction);
    else if (command.kind == COMMAND_POTION)
        pickup_drink_potion(game);
    else if (command.kind != COMMAND_WAIT)
        return false;
    if (game->state == STATE_PLAYING)
        patrol_move_all(game);
    return true;
}

static void look(const Game *game, Points *seen) {
    for (int i = 0; i < game->rooms.count; i++)
        if (rect_contains(game->rooms.items[i], game->hero.at))
            sight_rect(game->rooms.items[i], seen);
    sight_steps(&game->grid, game->hero.at, HALLWAY_SIGHT, seen);
}

const ModeRules rooms_rules = {
    .classic_stats = true,
    .equip = equip,
    .act = act,
    .look = look,
    .write_notification = summary_of_events,
    .write_status = summary_rooms_status,
    .write_ending = summary_rooms_ending,
};
