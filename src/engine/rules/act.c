#include "engine/rules/act.h"

#include "base/number.h"
#include "engine/rules/actions.h"
#include "engine/rules/bodies.h"
#include "engine/rules/dust.h"
#include "engine/rules/fire.h"
#include "engine/rules/harm.h"
#include "engine/rules/hazards.h"
#include "engine/rules/lure.h"
#include "engine/rules/pickup.h"
#include "engine/rules/ploys.h"
#include "engine/rules/report.h"

enum { DAZE_TURNS = 2 };

static void step(World *world, Monster *monster, const Intent *shown) {
    for (int i = 0; i < shown->cell_count; i++)
        if (grid_get(&world->grid, shown->cells[i]).item != ITEM_NONE ||
            !action_try_enter(world, monster, shown->cells[i]))
            return;
}

/* To one side if there is room, or else back under its own feet: never on down a hallway. */
static void kick(World *world, Monster *monster, const Intent *shown) {
    Point at = shown->cells[0];
    Item item = cell_item(grid_get(&world->grid, at));
    if (item.kind == ITEM_NONE || body_at(world, at))
        return;
    Point left = point_step(at, direction_left(monster->facing));
    Point right = point_step(at, direction_right(monster->facing));
    Point to = terrain_is_bare(world, right) ? right : monster->at;
    if (!lure_was_thrown_at(world, at))
        item_land(world, terrain_is_bare(world, left) ? left : to, item);
    cell_put_item(grid_edit(&world->grid, at), (Item){0});
}

static void shoot(World *world, Monster *monster, const Intent *shown) {
    Point last = shown->cells[action_first_stop(world, shown)];
    action_report(world, EVENT_SHOT, monster, last);
    action_hit(world, monster, shown, last);
}

/* Returns whether it ran out its cells, or met a pillar that has risen since they were shown. */
static bool run_down(World *world, Monster *monster, const Intent *shown) {
    for (int i = 0; i < shown->cell_count; i++) {
        if (body_at(world, shown->cells[i])) {
            action_report(world, EVENT_ATTACK, monster, shown->cells[i]);
            action_hit(world, monster, shown, shown->cells[i]);
            return false;
        }
        if (!cell_is_open(world, shown->cells[i]))
            break;
        if (!action_try_enter(world, monster, shown->cells[i]))
            return false;
    }
    return true;
}

static void roll(World *world, Monster *monster, const Intent *shown) {
    run_down(world, monster, shown);
}

static void charge(World *world, Monster *monster, const Intent *shown) {
    if (!run_down(world, monster, shown))
        return;
    bool met_wall = !cell_is_open(world, point_step(monster->at, monster->facing));
    monster->stunned = max_of(monster->stunned, met_wall ? DAZE_TURNS : STUMBLE_TURNS);
}

static void burst(World *world, Monster *monster, const Intent *shown) {
    report(world, event_of_monster(EVENT_BLAST, monster));
    harm_kill(world, monster, HARM_BY_OTHER);
    for (int i = 0; i < shown->cell_count; i++)
        action_hit(world, monster, shown, shown->cells[i]);
}

static void spin(World *world, Monster *monster, const Intent *shown) {
    action_report(world, EVENT_SHOT, monster, shown->cells[0]);
    action_cover(world, shown, TERRAIN_WEB);
}

static void kindle(World *world, Monster *monster, const Intent *shown) {
    action_report(world, EVENT_SHOT, monster, shown->cells[0]);
    for (int i = 0; i < shown->cell_count; i++)
        fire_light(world, shown->cells[i]);
}

static void flood(World *world, Monster *monster, const Intent *shown) {
    action_strike(world, monster, shown);
    action_cover(world, shown, TERRAIN_WATER);
}

static void summon(World *world, Monster *monster, const Intent *shown) {
    for (int i = 0; i < shown->cell_count; i++) {
        Point at = shown->cells[i];
        if (body_at(world, at) || !terrain_is_bare(world, at))
            continue;
        const Monster *sapling = monster_bear(world, MONSTER_SAPLING, at);
        if (sapling)
            report(world, event_along(event_of_monster(EVENT_SUMMON, sapling), monster->at, at));
    }
}

static void ring(World *world, Monster *ringer, const Intent *shown) {
    (void)shown;
    report(world, event_of_monster(EVENT_ALARM, ringer));
    for (int i = 0; i < world->monsters.count; i++) {
        Monster *monster = &world->monsters.items[i];
        bool drugged = monster->mood == MOOD_ASLEEP && monster->stunned > 0;
        if (!drugged && monster->mood != MOOD_FLEEING && !monster_info(monster->kind)->guardian)
            monster->mood = MOOD_HUNTING;
    }
    ringer->mood = MOOD_FLEEING;
}

static Action *const actions[INTENT_COUNT] = {
    [INTENT_STEP] = step,          [INTENT_KICK] = kick,        [INTENT_STRIKE] = action_strike,
    [INTENT_LUNGE] = action_lunge, [INTENT_SHOT] = shoot,       [INTENT_CHARGE] = charge,
    [INTENT_LEAP] = action_lunge,  [INTENT_BURST] = burst,      [INTENT_STEAL] = action_strike,
    [INTENT_WEB] = spin,           [INTENT_FLOOD] = flood,      [INTENT_KINDLE] = kindle,
    [INTENT_SUMMON] = summon,      [INTENT_RING] = ring,        [INTENT_PUSH] = ploy_push,
    [INTENT_PULL] = ploy_pull,     [INTENT_SWAP] = ploy_swap,   [INTENT_DUST] = ploy_dust,
    [INTENT_EAT] = ploy_eat,       [INTENT_ROLL] = roll,        [INTENT_BURROW] = ploy_burrow,
    [INTENT_BEAM] = action_strike, [INTENT_LOB] = ploy_lob,     [INTENT_WALL] = ploy_wall,
    [INTENT_STOKE] = ploy_stoke,   [INTENT_DRINK] = ploy_drink, [INTENT_SLUICE] = ploy_sluice,
};

/* Once the move is over, so that nobody dies in the middle of it. */
static void mar_ground(World *world, const Monster *monster) {
    for (int i = 0; i < world->step.fallen_count; i++) {
        dust_burst(world, world->step.fallen[i]);
        if (monster->trait == TRAIT_FIERY)
            fire_light(world, world->step.fallen[i]);
    }
}

void monsters_act(World *world) {
    for (int i = 0; i < world->monsters.count && world->state == STATE_PLAYING; i++) {
        Monster *monster = &world->monsters.items[i];
        if (!monster_is_alive(monster) || !actions[monster->intent.kind])
            continue;
        /* A copy, since thorns or spikes may kill it halfway through. */
        Intent shown = monster->intent;
        world->step.fallen_count = 0;
        actions[shown.kind](world, monster, &shown);
        mar_ground(world, monster);
    }
}
