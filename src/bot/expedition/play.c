#include "bot/expedition/play.h"

#include "base/number.h"
#include "bot/expedition/errand.h"
#include "bot/expedition/prices.h"
#include "bot/expedition/route.h"
#include "bot/expedition/tactics.h"
#include "bot/expedition/toolkit.h"
#include "bot/footing.h"

enum { WAYPOINT_STEPS = 7, LAST_HEALTH = 4, MOST_IDLE_VISITS = 3, RESTLESS_TURNS = 30 };

static const Temper tempers[BOT_COUNT] = {
    [BOT_CAREFUL] = {.reads_intents = true, .gambles = true, .seeks_fights = true},
    [BOT_TIMID] = {.reads_intents = true, .seeks_fights = true},
    [BOT_BRAWLER] = {.gambles = true, .seeks_fights = true},
    [BOT_SNEAK] = {.reads_intents = true, .gambles = true, .hurries = true},
};

static const Command drink = {.kind = COMMAND_POTION};

static Command use_slot(int slot, Direction way) {
    return (Command){COMMAND_USE, way, slot};
}

/* What is done in a quiet moment; COMMAND_NONE if nothing needs doing. */
static Command chore(const Delver *delver) {
    const View *view = delver->view;
    const Hero *hero = &view->hero;
    Item underfoot = view_item(view, hero->at);
    bool too_dear = view_cell(view, hero->at).terrain == TERRAIN_SHRINE &&
                    item_info(underfoot.kind)->price > hero->gold;
    if (hero->health <= LAST_HEALTH && hero->potions > 0)
        return drink;
    if (footing_has_bag_item(view, hero->at) && hero->bag_count == BAG_SLOTS && !too_dear &&
        slot_to_swap(view, underfoot) >= 0)
        return (Command){.kind = COMMAND_DROP, .slot = slot_to_swap(view, underfoot)};
    if (best_weapon_slot(hero) != hero_weapon_slot(hero))
        return use_slot(best_weapon_slot(hero), NORTH);
    if (hero_has(hero, ITEM_MAP) && !delver->mind->floor_mapped && view->new_floor)
        return use_slot(hero_slot_of(hero, ITEM_MAP), NORTH);
    return (Command){.kind = COMMAND_NONE};
}

static bool grapple_pays(const Delver *delver, const Points *path, Direction way) {
    Point landing = toolkit_grapple_landing(delver->view, way);
    int saving = 0;
    for (int i = 0; i < path->count; i++) {
        if (point_equal(path->items[i], landing))
            return saving >= price_of_use(&delver->view->hero, ITEM_GRAPPLE);
        saving += TURN_PRICE + route_ground_price(delver, path->items[i]);
    }
    return false;
}

static Command follow_path(const Delver *delver, const Points *path) {
    const Hero *hero = &delver->view->hero;
    if (path->count == 0)
        return (Command){.kind = COMMAND_WAIT};
    for (Direction way = NORTH; way < DIRECTION_COUNT && hero_has(hero, ITEM_GRAPPLE); way++)
        if (!delver->refused && grapple_pays(delver, path, way))
            return use_slot(hero_slot_of(hero, ITEM_GRAPPLE), way);
    Direction way = point_toward(hero->at, path->items[0]);
    return route_needs_digging(delver->view, path->items[0])
               ? use_slot(hero_slot_of(hero, ITEM_PICKAXE), way)
               : command_move(way);
}

/* An errand that is not needed is given up when it gets nowhere. */
static void note_effort(Mind *mind, const View *view, const Errand *errand) {
    for (int i = 0; i < mind->sightings.count && mind->path.count <= WAYPOINT_STEPS; i++)
        mind->sightings.items[i].turns_chased +=
            mind->sightings.items[i].monster.id == errand->quarry_id;
    if (errand->optional && errand->quarry_id == 0 &&
        mind_idle_visits(mind, view->hero.at) > MOST_IDLE_VISITS)
        ARRAY_PUSH(mind->shunned, errand->goal);
}

/* Strikes the weakest monster next to it, if there is one. */
static Command brawl(const View *view, Command otherwise) {
    const ViewMonster *weakest = NULL;
    int threat = 0;
    for (int i = 0; i < view->monsters.count; i++) {
        const ViewMonster *monster = &view->monsters.items[i];
        int steps = point_distance(monster->at, view->hero.at);
        threat += steps <= 2 ? health_lost_to(&view->hero, INTENT_STRIKE, monster->attack) : 0;
        if (steps == 1 && (!weakest || monster->health < weakest->health))
            weakest = monster;
    }
    if (threat >= view->hero.health && view->hero.potions > 0 &&
        2 * view->hero.health < view->hero.max_health)
        return drink;
    return weakest ? command_move(point_toward(view->hero.at, weakest->at)) : otherwise;
}

static Command with_care(const Delver *delver, Command command) {
    const View *view = delver->view;
    const Points *path = &delver->mind->path;
    bool stays = command.kind != COMMAND_MOVE && command.kind != COMMAND_WAIT;
    if (stays && view->forecast[FORECAST_WAIT].damage == 0)
        return command;
    Point waypoint =
        path->count > 0 ? path->items[min_of(path->count, WAYPOINT_STEPS) - 1] : view->hero.at;
    tactics_choose(delver, waypoint, &command);
    Forecast forecast =
        view->forecast[command.kind == COMMAND_MOVE ? (int)command.direction : FORECAST_WAIT];
    bool can_drink = view->hero.potions > 0 && view->hero.health < view->hero.max_health;
    return can_drink && forecast.damage >= view->hero.health ? drink : command;
}

/* Health gets cheaper while nothing is gained, so that no stand-off lasts until the food is gone.
 */
static int health_price(const Mind *mind, const View *view) {
    int price = price_of_health(&view->hero);
    return price * RESTLESS_TURNS /
           max_of(RESTLESS_TURNS, 2 * mind->turns_stalled - RESTLESS_TURNS);
}

Command play_expedition(Mind *mind, const View *view, BotKind kind) {
    Delver delver = {view, mind, &tempers[kind], health_price(mind, view),
                     view->events.count > 0 && view->events.items[0].type == EVENT_REFUSED};
    errand_update(&delver);
    note_effort(mind, view, &mind->errand);
    Command command = chore(&delver);
    if (command.kind == COMMAND_NONE)
        command = follow_path(&delver, &mind->path);
    return delver.temper->reads_intents ? with_care(&delver, command) : brawl(view, command);
}
