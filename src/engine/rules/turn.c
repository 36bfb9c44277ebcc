#include "engine/rules/turn.h"

#include "base/number.h"
#include "engine/rules/act.h"
#include "engine/rules/auras.h"
#include "engine/rules/bodies.h"
#include "engine/rules/combat.h"
#include "engine/rules/effects.h"
#include "engine/rules/fire.h"
#include "engine/rules/hazards.h"
#include "engine/rules/lure.h"
#include "engine/rules/melee.h"
#include "engine/rules/moves.h"
#include "engine/rules/pickup.h"
#include "engine/rules/report.h"
#include "engine/rules/temple.h"
#include "engine/rules/tools.h"
#include "engine/rules/water.h"

static bool is_swimming(const World *world) {
    return grid_terrain(&world->grid, world->hero.at) == TERRAIN_DEEP_WATER;
}

static const char *move_refusal(const World *world, Direction way) {
    Terrain terrain = grid_terrain(&world->grid, point_step(world->hero.at, way));
    if (melee_target(world, way))
        return is_swimming(world) ? "You cannot strike while you swim" : NULL;
    if (terrain_info(terrain)->walkable || temple_can_work(terrain))
        return NULL;
    if (terrain_moves_water(terrain))
        return water_refusal(world, terrain);
    if (terrain == TERRAIN_LOCKED_DOOR)
        return world->hero.keys > 0 ? NULL : "The door is locked, and you have no key";
    if (terrain == TERRAIN_SEALED_STAIRS)
        return "The stairs are sealed until the guardian falls";
    return terrain == TERRAIN_PIT ? "That is a long way down" : "";
}

static const char *slot_refusal(const World *world, Command command) {
    if (command.slot < 0 || command.slot >= world->hero.bag_count)
        return "That slot is empty";
    if (command.kind == COMMAND_USE)
        return tool_aim(world, command).refusal;
    if (is_swimming(world))
        return "You cannot do that while you swim";
    return pickup_drop_refusal(world, command.slot);
}

const char *turn_refusal(const World *world, Command command) {
    switch (command.kind) {
    case COMMAND_MOVE:
        return move_refusal(world, command.direction);
    case COMMAND_HERO_MOVE:
        return move_aim(world, command.direction).refusal;
    case COMMAND_WAIT:
        return NULL;
    case COMMAND_POTION:
        if (world->hero.potions == 0)
            return "Out of potions";
        return world->hero.health < world->hero.max_health ? NULL : "You are at full health";
    case COMMAND_USE:
    case COMMAND_DROP:
        return slot_refusal(world, command);
    default:
        return "";
    }
}

static void move(World *world, Direction way, int roll) {
    Point to = point_step(world->hero.at, way);
    Monster *target = melee_target(world, way);
    world->hero.facing = way;
    if (target) {
        melee_strike(world, target, way, roll);
    } else if (grid_terrain(&world->grid, to) == TERRAIN_LOCKED_DOOR) {
        world->hero.keys--;
        terrain_set(world, to, TERRAIN_DOOR);
        report(world, event_at(EVENT_UNLOCK, to));
    } else if (terrain_moves_water(grid_terrain(&world->grid, to))) {
        water_work(world, grid_terrain(&world->grid, to), to);
    } else if (temple_can_work(grid_terrain(&world->grid, to))) {
        temple_work(world, to);
    } else if (!web_holds_hero(world)) {
        world->step.hero_stepped = true;
        hero_enter(world, to);
        melee_follow_step(world, way);
    }
}

static void hero_act(World *world, Command command, int roll) {
    if (command.kind == COMMAND_MOVE)
        move(world, command.direction, roll);
    else if (command.kind == COMMAND_HERO_MOVE)
        move_make(world, command.direction);
    else if (command.kind == COMMAND_POTION)
        pickup_drink_potion(world);
    else if (command.kind == COMMAND_USE)
        tool_use(world, command);
    else if (command.kind == COMMAND_DROP)
        pickup_drop(world, command.slot);
}

/* One whose blow is meant for the hero's cell, or NULL. */
static Monster *find_attacker(const World *world) {
    for (int i = 0; i < world->monsters.count; i++) {
        Monster *monster = &world->monsters.items[i];
        if (intent_is_hostile(&monster->intent) && intent_marks(&monster->intent, world->hero.at))
            return monster;
    }
    return NULL;
}

static void note_waiting(World *world) {
    for (Direction way = NORTH; way < DIRECTION_COUNT; way++) {
        Monster *monster = monster_at(world, point_step(world->hero.at, way));
        if (monster && monster->mood != MOOD_ASLEEP)
            effects_fire(world, WHEN_WAITING, monster);
    }
}

static void heros_half(World *world, Command command, int roll) {
    Monster *attacker = world->hero.blessing_count > 0 ? find_attacker(world) : NULL;
    world->step.hero_began = world->hero.at;
    world->step.hero_is_acting = true;
    hero_act(world, command, roll);
    world->step.hero_is_acting = false;
    if (attacker && !intent_marks(&attacker->intent, world->hero.at) &&
        !point_equal(world->hero.at, world->step.hero_began))
        effects_fire(world, WHEN_DODGING, attacker);
    if (command.kind == COMMAND_WAIT)
        note_waiting(world);
    effects_settle(world);
}

static void worlds_half(World *world) {
    monsters_act(world);
    effects_settle(world);
    fire_burn(world);
    if (world->water > 0 || world->next_water > 0 || world->tide > 0)
        water_act(world);
    lure_wind_down(world);
    effects_settle(world);
    auras_act(world);
}

static bool has_slain_all(const World *world) {
    for (int i = 0; world->goal.kind == GOAL_MONSTERS && i < world->monsters.count; i++)
        if (monster_is_alive(&world->monsters.items[i]))
            return false;
    return world->goal.kind == GOAL_MONSTERS;
}

static bool has_lasted(const World *world) {
    int last_turn = world->goal.last_turn;
    return last_turn > 0 && (world->turn + 1 >= last_turn || world->step.on_stairs);
}

/* The game's own goal may be reached with the last food, but a hero who starves has not lasted. */
static void settle_fate(World *world) {
    bool on_stairs = world->step.on_stairs;
    if (world->state == STATE_PLAYING &&
        ((on_stairs && world->is_last_floor) || has_slain_all(world)))
        world->state = STATE_WON;
    world->hero.food = max_of(world->hero.food, on_stairs && world->rules.stairs_spare_starving);
    if (world->state != STATE_PLAYING)
        return;
    if (world->hero.food == 0)
        hero_die(world, "starvation");
    else if (has_lasted(world))
        world->state = STATE_WON;
}

void turn_resolve(World *world, Command command, int roll) {
    monsters_expect_births(world);
    world->hero.food--;
    heros_half(world, command, roll);
    if (!world->step.on_stairs)
        worlds_half(world);
    settle_fate(world);
}

static int add_if_legal(const World *world, Command command, Command *commands, int count) {
    if (turn_refusal(world, command))
        return count;
    commands[count] = command;
    return count + 1;
}

int turn_list_legal(const World *world, bool with_bag, Command commands[MOST_COMMANDS]) {
    const Hero *hero = &world->hero;
    int count = 0;
    for (Direction way = NORTH; way < DIRECTION_COUNT; way++)
        count = add_if_legal(world, command_move(way), commands, count);
    count = add_if_legal(world, (Command){.kind = COMMAND_WAIT}, commands, count);
    for (Direction way = NORTH; way < DIRECTION_COUNT && hero->kind != HERO_VILLAGER; way++)
        count =
            add_if_legal(world, (Command){COMMAND_HERO_MOVE, .direction = way}, commands, count);
    count = add_if_legal(world, (Command){.kind = COMMAND_POTION}, commands, count);
    if (!with_bag)
        return count;
    for (int slot = 0; slot < hero->bag_count; slot++) {
        Direction last = item_info(hero->bag[slot].kind)->reach > 0 ? WEST : NORTH;
        for (Direction way = NORTH; way <= last; way++)
            count = add_if_legal(world, (Command){COMMAND_USE, way, slot}, commands, count);
    }
    for (int slot = 0; slot < hero->bag_count; slot++)
        count = add_if_legal(world, (Command){.kind = COMMAND_DROP, .slot = slot}, commands, count);
    return count;
}

bool turn_is_gamble(const World *world, Command command) {
    return command.kind == COMMAND_MOVE && melee_is_gamble(world, command.direction);
}

bool turn_could_miss(const World *world, Command command) {
    return turn_is_gamble(world, command) &&
           melee_front_percent(world, melee_target(world, command.direction)) < 100;
}
