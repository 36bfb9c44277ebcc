#include "engine/rules/act.h"

#include "base/number.h"
#include "engine/rules/bodies.h"
#include "engine/rules/effects.h"
#include "engine/rules/fire.h"
#include "engine/rules/harm.h"
#include "engine/rules/hazards.h"
#include "engine/rules/pickup.h"
#include "engine/rules/report.h"

enum { STUMBLE_TURNS = 1, DAZE_TURNS = 2 };

static void report_toward(World *world, EventType type, const Monster *monster, Point at) {
    report(world, event_along(event_of_monster(type, monster), monster->at, at));
}

/* Returns whether anyone was there. */
static bool hit(World *world, Monster *attacker, const Intent *blow, Point at) {
    Monster *victim = monster_at(world, at);
    if (victim && victim != attacker) {
        if (blow->damage > 0)
            effects_fire_if_seen(world, WHEN_CROSSFIRE, victim);
        harm_monster(world, victim, blow->damage, HARM_BY_OTHER);
    } else if (point_equal(at, world->hero.at)) {
        harm_hero_by(world, attacker, blow);
    } else {
        return false;
    }
    return true;
}

static bool try_enter(World *world, Monster *monster, Point to) {
    bool blunders = world->rules.monsters_blunder && monster_can_be_moved_to(world, monster, to);
    if (body_at(world, to) || !(blunders || monster_can_stand(world, monster, to)) ||
        web_holds_monster(world, monster))
        return false;
    monster_enter(world, monster, to);
    return monster_is_alive(monster);
}

static void step(World *world, Monster *monster, const Intent *shown) {
    for (int i = 0; i < shown->cell_count; i++)
        if (grid_get(&world->grid, shown->cells[i]).item != ITEM_NONE ||
            !try_enter(world, monster, shown->cells[i]))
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
    if (!item_is_spent(item))
        item_land(world, terrain_is_bare(world, left) ? left : to, item);
    cell_put_item(grid_edit(&world->grid, at), (Item){0});
}

static void strike(World *world, Monster *monster, const Intent *shown) {
    for (int i = 0; i < shown->cell_count; i++) {
        report_toward(world, EVENT_ATTACK, monster, shown->cells[i]);
        hit(world, monster, shown, shown->cells[i]);
    }
}

static void lunge(World *world, Monster *monster, const Intent *shown) {
    report_toward(world, EVENT_ATTACK, monster, shown->cells[0]);
    if (hit(world, monster, shown, shown->cells[0]))
        return;
    if (!monster_keeps_footing(monster_info(monster->kind),
                               grid_terrain(&world->grid, shown->cells[0])))
        monster->stunned = max_of(monster->stunned, STUMBLE_TURNS);
    if (shown->kind == INTENT_LUNGE)
        report(world, event_of_monster(EVENT_STUMBLE, monster));
    try_enter(world, monster, shown->cells[0]);
}

static void shoot(World *world, Monster *monster, const Intent *shown) {
    int last = 0;
    while (last < shown->cell_count - 1 && !body_at(world, shown->cells[last]) &&
           cell_is_open(world, shown->cells[last]))
        last++;
    report_toward(world, EVENT_SHOT, monster, shown->cells[last]);
    hit(world, monster, shown, shown->cells[last]);
}

static void charge(World *world, Monster *monster, const Intent *shown) {
    for (int i = 0; i < shown->cell_count; i++) {
        if (body_at(world, shown->cells[i])) {
            report_toward(world, EVENT_ATTACK, monster, shown->cells[i]);
            hit(world, monster, shown, shown->cells[i]);
            return;
        }
        if (!cell_is_open(world, shown->cells[i])) /* a pillar has risen since it was shown */
            break;
        if (!try_enter(world, monster, shown->cells[i]))
            return;
    }
    bool met_wall = !cell_is_open(world, point_step(monster->at, monster->facing));
    monster->stunned = max_of(monster->stunned, met_wall ? DAZE_TURNS : STUMBLE_TURNS);
}

static void burst(World *world, Monster *monster, const Intent *shown) {
    report(world, event_of_monster(EVENT_BLAST, monster));
    harm_kill(world, monster, HARM_BY_OTHER);
    for (int i = 0; i < shown->cell_count; i++)
        hit(world, monster, shown, shown->cells[i]);
}

static void cover(World *world, const Intent *shown, Terrain terrain) {
    for (int i = 0; i < shown->cell_count; i++)
        if (terrain_is_bare(world, shown->cells[i]))
            terrain_set(world, shown->cells[i], terrain);
}

static void spin(World *world, Monster *monster, const Intent *shown) {
    report_toward(world, EVENT_SHOT, monster, shown->cells[0]);
    cover(world, shown, TERRAIN_WEB);
}

static void kindle(World *world, Monster *monster, const Intent *shown) {
    report_toward(world, EVENT_SHOT, monster, shown->cells[0]);
    for (int i = 0; i < shown->cell_count; i++)
        fire_light(world, shown->cells[i]);
}

static void flood(World *world, Monster *monster, const Intent *shown) {
    strike(world, monster, shown);
    cover(world, shown, TERRAIN_WATER);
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

typedef void Action(World *world, Monster *monster, const Intent *shown);

static Action *const actions[INTENT_COUNT] = {
    [INTENT_STEP] = step,     [INTENT_KICK] = kick,   [INTENT_STRIKE] = strike,
    [INTENT_LUNGE] = lunge,   [INTENT_SHOT] = shoot,  [INTENT_CHARGE] = charge,
    [INTENT_LEAP] = lunge,    [INTENT_BURST] = burst, [INTENT_STEAL] = strike,
    [INTENT_WEB] = spin,      [INTENT_FLOOD] = flood, [INTENT_KINDLE] = kindle,
    [INTENT_SUMMON] = summon, [INTENT_RING] = ring,
};

void monsters_act(World *world) {
    for (int i = 0; i < world->monsters.count && world->state == STATE_PLAYING; i++) {
        Monster *monster = &world->monsters.items[i];
        if (!monster_is_alive(monster) || !actions[monster->intent.kind])
            continue;
        /* A copy, since thorns or spikes may kill it halfway through. */
        Intent shown = monster->intent;
        actions[shown.kind](world, monster, &shown);
    }
}
