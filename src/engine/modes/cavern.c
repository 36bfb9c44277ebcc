/* Cavern: cross the dark to the exit before the food runs out. */
#include "engine/modes/mode.h"

#include "base/number.h"
#include "engine/grid/sight.h"
#include "engine/rules/ambush.h"
#include "engine/rules/bodies.h"
#include "engine/rules/chance.h"
#include "engine/rules/pickup.h"
#include "engine/rules/report.h"
#include "engine/rules/roaming.h"
#include "engine/words/summary.h"

enum { LEAST_CROSSING_FOOD = 64, LEAST_MEAL = 4, GREATEST_MEAL = 8, LANTERN_STEPS = 2 };

static int crossing_food(const World *world, int percent) {
    int crossing = 2 * world->grid.width + 2 * world->grid.height - 16;
    return max_of(LEAST_CROSSING_FOOD, crossing) * percent / 100;
}

static void equip(World *world, const Outfit *outfit) {
    world->hero.food = crossing_food(world, outfit->crossing_percent);
}

static void arrive(World *world) {
    int ration = crossing_food(world, world->rules.ration_percent);
    Event event = event_with_item(event_at(EVENT_PICKUP, world->hero.at), (Item){ITEM_RATION, 0});
    world->hero.food += ration;
    report(world, event_with_amount(event, ration));
}

static void report_here(World *world, EventType type, int amount) {
    report(world, event_with_amount(event_at(type, world->hero.at), amount));
}

/* Whichever is found first is the story's first. */
static void read_note(World *world) {
    if (grid_get(&world->grid, world->hero.at).item != ITEM_NOTE)
        return;
    int next = min_of(hero_note_count(&world->hero), cavern_story.note_count - 1);
    grid_edit(&world->grid, world->hero.at)->stat = (uint8_t)next;
    pickup_or_break(world);
}

static void take_exit(World *world) {
    world->step.on_stairs = true;
    if (!world->is_last_floor)
        return;
    world->state = STATE_WON;
    report(world, event_at(EVENT_WIN, world->hero.at));
}

static void meet_cell(World *world) {
    Hero *hero = &world->hero;
    int meal = 0;
    switch (grid_terrain(&world->grid, hero->at)) {
    case TERRAIN_HEALTH:
        hero->health++;
        report_here(world, EVENT_HEAL, 1);
        break;
    case TERRAIN_TRAP:
        report_here(world, EVENT_TRAP, 1);
        hero_lose_health(world, 1, "trap");
        break;
    case TERRAIN_FOOD:
        meal = chance_range_at_best(world, LEAST_MEAL, GREATEST_MEAL, GREATEST_MEAL);
        hero->food += meal;
        report_here(world, EVENT_FOOD, meal);
        break;
    case TERRAIN_ENEMIES:
        ambush_fight(world);
        break;
    case TERRAIN_EXIT:
        take_exit(world);
        return;
    default:
        read_note(world);
        return;
    }
    grid_edit(&world->grid, hero->at)->terrain = TERRAIN_FLOOR;
}

static void move(World *world, Direction way) {
    Point to = point_step(world->hero.at, way);
    world->hero.facing = way;
    world->step.bumped = !grid_walkable(&world->grid, to);
    if (world->step.bumped)
        return;
    world->hero.at = to;
    meet_cell(world);
}

static bool act(World *world, Command command) {
    if (command.kind != COMMAND_MOVE && command.kind != COMMAND_WAIT)
        return false;
    bool moves = command.kind == COMMAND_MOVE;
    Point to = point_ahead(world->hero.at, command.direction, moves);
    bool fights = grid_terrain(&world->grid, to) == TERRAIN_ENEMIES;
    world->hero.food--;
    if (moves)
        move(world, command.direction);
    if (world->step.on_stairs)
        return true;
    if (rules_have(&world->rules, EXTRA_ROAMING))
        roaming_move_all(world, fights);
    if (world->hero.food <= 0 && world->state == STATE_PLAYING)
        hero_die(world, "starvation");
    return true;
}

static void look(const World *world, Points *seen) {
    sight_steps(&world->grid, world->hero.at, LANTERN_STEPS, seen);
}

/* Enemies that roam will not be where they were last seen. */
static Terrain disguise(const World *world, Terrain terrain, Seen seen) {
    bool gone = seen != SEEN_NOW && rules_have(&world->rules, EXTRA_ROAMING);
    bool hidden = terrain == TERRAIN_TRAP ||
                  (terrain == TERRAIN_ENEMIES && (world->rules.enemies_hidden || gone));
    return hidden ? TERRAIN_FLOOR : terrain;
}

const ModeRules cavern_rules = {
    .classic_stats = true,
    .can_give_up = true,
    .equip = equip,
    .act = act,
    .arrive = arrive,
    .look = look,
    .disguise = disguise,
    .write_notification = summary_of_cavern_turn,
    .write_status = summary_cavern_status,
    .write_ending = summary_cavern_ending,
};
