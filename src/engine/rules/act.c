#include "engine/rules/act.h"

#include "base/number.h"
#include "engine/rules/bodies.h"
#include "engine/rules/fire.h"
#include "engine/rules/harm.h"
#include "engine/rules/hazards.h"
#include "engine/rules/pickup.h"
#include "engine/rules/report.h"

enum { STUMBLE_TURNS = 1, DAZE_TURNS = 2 };

static void report_toward(Game *game, EventType type, const Monster *monster, Point at) {
    report(game, event_along(event_of_monster(type, monster), monster->at, at));
}

/* Returns whether anyone was there. */
static bool hit(Game *game, Monster *attacker, const Intent *blow, Point at) {
    Monster *victim = monster_at(game, at);
    if (victim && victim != attacker)
        harm_monster(game, victim, blow->damage, HARM_BY_OTHER);
    else if (point_equal(at, game->hero.at))
        harm_hero_by(game, attacker, blow);
    else
        return false;
    return true;
}

static bool try_enter(Game *game, Monster *monster, Point to) {
    if (body_at(game, to) || !monster_can_stand(game, monster, to) ||
        web_holds_monster(game, monster))
        return false;
    monster_enter(game, monster, to);
    return monster_is_alive(monster);
}

static void step(Game *game, Monster *monster, const Intent *shown) {
    for (int i = 0; i < shown->cell_count; i++)
        if (grid_get(&game->grid, shown->cells[i]).item != ITEM_NONE ||
            !try_enter(game, monster, shown->cells[i]))
            return;
}

/* To one side if there is room, or else back under its own feet: never on down a hallway. */
static void kick(Game *game, Monster *monster, const Intent *shown) {
    Point at = shown->cells[0];
    Item item = cell_item(grid_get(&game->grid, at));
    if (item.kind == ITEM_NONE || body_at(game, at))
        return;
    Point left = point_step(at, direction_left(monster->facing));
    Point right = point_step(at, direction_right(monster->facing));
    Point to = terrain_is_bare(game, right) ? right : monster->at;
    if (!item_is_spent(item))
        item_land(game, terrain_is_bare(game, left) ? left : to, item);
    cell_put_item(grid_edit(&game->grid, at), (Item){0});
}

static void strike(Game *game, Monster *monster, const Intent *shown) {
    for (int i = 0; i < shown->cell_count; i++) {
        report_toward(game, EVENT_ATTACK, monster, shown->cells[i]);
        hit(game, monster, shown, shown->cells[i]);
    }
}

static void lunge(Game *game, Monster *monster, const Intent *shown) {
    report_toward(game, EVENT_ATTACK, monster, shown->cells[0]);
    if (hit(game, monster, shown, shown->cells[0]))
        return;
    if (!monster_keeps_footing(monster_info(monster->kind),
                               grid_terrain(&game->grid, shown->cells[0])))
        monster->stunned = max_of(monster->stunned, STUMBLE_TURNS);
    if (shown->kind == INTENT_LUNGE)
        report(game, event_of_monster(EVENT_STUMBLE, monster));
    try_enter(game, monster, shown->cells[0]);
}

static void shoot(Game *game, Monster *monster, const Intent *shown) {
    int last = 0;
    while (last < shown->cell_count - 1 && !body_at(game, shown->cells[last]))
        last++;
    report_toward(game, EVENT_SHOT, monster, shown->cells[last]);
    hit(game, monster, shown, shown->cells[last]);
}

static void charge(Game *game, Monster *monster, const Intent *shown) {
    for (int i = 0; i < shown->cell_count; i++) {
        if (body_at(game, shown->cells[i])) {
            report_toward(game, EVENT_ATTACK, monster, shown->cells[i]);
            hit(game, monster, shown, shown->cells[i]);
            return;
        }
        if (!try_enter(game, monster, shown->cells[i]))
            return;
    }
    bool met_wall = !cell_is_open(game, point_step(monster->at, monster->facing));
    monster->stunned = max_of(monster->stunned, met_wall ? DAZE_TURNS : STUMBLE_TURNS);
}

static void burst(Game *game, Monster *monster, const Intent *shown) {
    report(game, event_of_monster(EVENT_BLAST, monster));
    harm_kill(game, monster, HARM_BY_OTHER);
    for (int i = 0; i < shown->cell_count; i++)
        hit(game, monster, shown, shown->cells[i]);
}

static void cover(Game *game, const Intent *shown, Terrain terrain) {
    for (int i = 0; i < shown->cell_count; i++)
        if (terrain_is_bare(game, shown->cells[i]))
            terrain_set(game, shown->cells[i], terrain);
}

static void spin(Game *game, Monster *monster, const Intent *shown) {
    report_toward(game, EVENT_SHOT, monster, shown->cells[0]);
    cover(game, shown, TERRAIN_WEB);
}

static void kindle(Game *game, Monster *monster, const Intent *shown) {
    report_toward(game, EVENT_SHOT, monster, shown->cells[0]);
    for (int i = 0; i < shown->cell_count; i++)
        fire_light(game, shown->cells[i]);
}

static void flood(Game *game, Monster *monster, const Intent *shown) {
    strike(game, monster, shown);
    cover(game, shown, TERRAIN_WATER);
}

static void summon(Game *game, Monster *monster, const Intent *shown) {
    for (int i = 0; i < shown->cell_count; i++) {
        Point at = shown->cells[i];
        if (body_at(game, at) || !terrain_is_bare(game, at))
            continue;
        const Monster *sapling = monster_bear(game, MONSTER_SAPLING, at);
        if (sapling)
            report(game, event_along(event_of_monster(EVENT_SUMMON, sapling), monster->at, at));
    }
}

static void ring(Game *game, Monster *ringer, const Intent *shown) {
    (void)shown;
    report(game, event_of_monster(EVENT_ALARM, ringer));
    for (int i = 0; i < game->monsters.count; i++) {
        Monster *monster = &game->monsters.items[i];
        bool drugged = monster->mood == MOOD_ASLEEP && monster->stunned > 0;
        if (!drugged && monster->mood != MOOD_FLEEING && !monster_info(monster->kind)->guardian)
            monster->mood = MOOD_HUNTING;
    }
    ringer->mood = MOOD_FLEEING;
}

typedef void Deed(Game *game, Monster *monster, const Intent *shown);

static Deed *const deeds[INTENT_COUNT] = {
    [INTENT_STEP] = step,     [INTENT_KICK] = kick,   [INTENT_STRIKE] = strike,
    [INTENT_LUNGE] = lunge,   [INTENT_SHOT] = shoot,  [INTENT_CHARGE] = charge,
    [INTENT_LEAP] = lunge,    [INTENT_BURST] = burst, [INTENT_STEAL] = strike,
    [INTENT_WEB] = spin,      [INTENT_FLOOD] = flood, [INTENT_KINDLE] = kindle,
    [INTENT_SUMMON] = summon, [INTENT_RING] = ring,
};

void monsters_act(Game *game) {
    for (int i = 0; i < game->monsters.count && game->state == STATE_PLAYING; i++) {
        Monster *monster = &game->monsters.items[i];
        if (!monster_is_alive(monster) || !deeds[monster->intent.kind])
            continue;
        /* A copy, since thorns or spikes may kill it halfway through. */
        Intent shown = monster->intent;
        deeds[shown.kind](game, monster, &shown);
    }
}
