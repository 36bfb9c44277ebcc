/* Cavern: cross the dark to the exit before the food runs out. */
#include "engine/modes/mode.h"

#include "base/number.h"
#include "engine/rules/bodies.h"
#include "engine/rules/combat.h"
#include "engine/rules/report.h"
#include "engine/words/summary.h"
#include "engine/world/sight.h"

enum { HEALTH = 10, FOOD = 64, LEAST_MEAL = 4, GREATEST_MEAL = 8, LANTERN_STEPS = 2 };

typedef struct {
    int food_percent;
    bool enemies_hidden;
} Challenge;

static const Challenge challenges[DIFFICULTY_COUNT] = {
    [DIFFICULTY_EASY] = {.food_percent = 100},
    [DIFFICULTY_NORMAL] = {.food_percent = 100},
    [DIFFICULTY_HARD] = {.food_percent = 55, .enemies_hidden = true},
};

static void equip(Game *game) {
    int crossing = 2 * game->grid.width + 2 * game->grid.height - 16;
    game->hero.health = HEALTH;
    game->hero.food = max_of(FOOD, crossing) * challenges[game->difficulty].food_percent / 100;
}

static void report_here(Game *game, EventType type, int amount) {
    report(game, event_with_amount(event_at(type, game->hero.at), amount));
}

static void meet_cell(Game *game) {
    Hero *hero = &game->hero;
    int meal = 0;
    switch (grid_terrain(&game->grid, hero->at)) {
    case TERRAIN_HEALTH:
        hero->health++;
        report_here(game, EVENT_HEAL, 1);
        break;
    case TERRAIN_TRAP:
        report_here(game, EVENT_TRAP, 1);
        hero_lose_health(game, 1, "trap");
        break;
    case TERRAIN_FOOD:
        meal = rng_range(&game->dice, LEAST_MEAL, GREATEST_MEAL);
        hero->food += meal;
        report_here(game, EVENT_FOOD, meal);
        break;
    case TERRAIN_ENEMIES:
        combat_ambush(game);
        break;
    case TERRAIN_EXIT:
        game->state = STATE_WON;
        report(game, event_at(EVENT_WIN, hero->at));
        return;
    default:
        return;
    }
    grid_edit(&game->grid, hero->at)->terrain = TERRAIN_FLOOR;
}

static void move(Game *game, Direction way) {
    Point to = point_step(game->hero.at, way);
    game->hero.facing = way;
    game->scratch.facts.bumped = !grid_walkable(&game->grid, to);
    if (game->scratch.facts.bumped)
        return;
    game->hero.at = to;
    meet_cell(game);
}

static bool act(Game *game, Command command) {
    if (command.kind != COMMAND_MOVE && command.kind != COMMAND_WAIT)
        return false;
    game->hero.food--;
    if (command.kind == COMMAND_MOVE)
        move(game, command.direction);
    if (game->hero.food <= 0 && game->state == STATE_PLAYING)
        hero_die(game, "starvation");
    return true;
}

static void look(const Game *game, Points *seen) {
    sight_steps(&game->grid, game->hero.at, LANTERN_STEPS, seen);
}

static Terrain disguise(const Game *game, Terrain terrain) {
    bool hidden = terrain == TERRAIN_TRAP ||
                  (terrain == TERRAIN_ENEMIES && challenges[game->difficulty].enemies_hidden);
    return hidden ? TERRAIN_FLOOR : terrain;
}

const ModeRules cavern_rules = {
    .classic_stats = true,
    .can_give_up = true,
    .equip = equip,
    .act = act,
    .look = look,
    .disguise = disguise,
    .write_notification = summary_of_cavern_turn,
    .write_status = summary_cavern_status,
    .write_ending = summary_cavern_ending,
};
