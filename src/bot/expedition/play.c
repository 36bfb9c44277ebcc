#include "bot/expedition/play.h"

#include "base/number.h"
#include "bot/expedition/errand.h"
#include "bot/expedition/prices.h"
#include "bot/expedition/route.h"
#include "bot/expedition/tactics.h"
#include "bot/footing.h"

enum { WAYPOINT_STEPS = 7, LAST_HEALTH = 4, MOST_IDLE_VISITS = 3, RESTLESS_TURNS = 30 };

static const Effort careful_efforts[STAKES_COUNT] = {{4, 3, 1, 2}, {6, 6, 1, 3}, {8, 16, 1, 3}};
static const Effort planner_efforts[STAKES_COUNT] = {{6, 8, 1, 2}, {10, 24, 2, 3}, {14, 80, 2, 3}};

static const Temper tempers[BOT_COUNT] = {
    [BOT_CAREFUL] = {careful_efforts, .gambles = true, .seeks_fights = true},
    [BOT_PLANNER] = {planner_efforts, .gambles = true, .seeks_fights = true},
    [BOT_TIMID] = {careful_efforts, .seeks_fights = true},
    [BOT_BRAWLER] = {.gambles = true, .seeks_fights = true},
    [BOT_SNEAK] = {careful_efforts, .gambles = true, .hurries = true},
};

static const Command drink = {.kind = COMMAND_POTION};

static Command use_slot(int slot, Direction way) {
    return (Command){COMMAND_USE, way, slot};
}

/* What is done in a quiet moment; COMMAND_NONE if nothing needs doing. */
static Command chore(const Situation *now) {
    const View *view = now->view;
    const Hero *hero = &view->hero;
    Item underfoot = view_item(view, hero->at);
    bool too_dear = view_cell(view, hero->at).terrain == TERRAIN_SHRINE &&
                    item_info(underfoot.kind)->price > hero->gold;
    if (hero->health <= min_of(LAST_HEALTH, hero->max_health / 2) && hero->potions > 0)
        return drink;
    if (view_cell(view, hero->at).terrain != TERRAIN_DEEP_WATER &&
        footing_has_bag_item(view, hero->at) && hero->bag_count == BAG_SLOTS && !too_dear &&
        slot_to_swap(view, underfoot) >= 0)
        return (Command){.kind = COMMAND_DROP, .slot = slot_to_swap(view, underfoot)};
    if (best_weapon_slot(hero) != hero_weapon_slot(hero))
        return use_slot(best_weapon_slot(hero), NORTH);
    if (hero_has(hero, ITEM_MAP) && !now->mind->floor_mapped && view->new_floor)
        return use_slot(hero_slot_of(hero, ITEM_MAP), NORTH);
    return (Command){.kind = COMMAND_NONE};
}

static Command follow_path(Tactician *tactician, const Situation *now, const Points *path) {
    const Hero *hero = &now->view->hero;
    const Errand *errand = &now->mind->errand;
    if (path->count == 0)
        return errand->works_wheel ? command_move(errand->wheel) : (Command){.kind = COMMAND_WAIT};
    Direction way = point_toward(hero->at, path->items[0]);
    return route_needs_digging(now->view, path->items[0])
               ? tactics_find_clearing(tactician, now->view, way)
               : command_move(way);
}

/* An errand that is not needed is given up when it gets nowhere. */
static void note_effort(Mind *mind, const View *view, const Errand *errand) {
    if (errand->quarry_id != 0 && mind->path.count <= WAYPOINT_STEPS)
        mind_acquaintance(mind, errand->quarry_id)->turns_chased++;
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
        threat += steps <= 2 ? hero_blow_damage(&view->hero, INTENT_STRIKE, monster->attack) : 0;
        if (steps == 1 && (!weakest || monster->health < weakest->health))
            weakest = monster;
    }
    if (threat >= view->hero.health && view->hero.potions > 0 &&
        2 * view->hero.health < view->hero.max_health)
        return drink;
    if (weakest && view_cell(view, view->hero.at).terrain != TERRAIN_DEEP_WATER)
        return command_move(point_toward(view->hero.at, weakest->at));
    bool is_blocked = otherwise.kind == COMMAND_MOVE &&
                      view_monster_at(view, point_step(view->hero.at, otherwise.direction));
    return is_blocked ? (Command){.kind = COMMAND_WAIT} : otherwise;
}

static Command with_care(Tactician *tactician, const Situation *now, Command command) {
    const View *view = now->view;
    const Points *path = &now->mind->path;
    bool moves = command.kind == COMMAND_MOVE;
    bool is_chore = !moves && command.kind != COMMAND_WAIT;
    bool is_harmless = view->forecast[FORECAST_WAIT].damage == 0 &&
                       (!moves || view->forecast[command.direction].damage == 0);
    if (is_harmless && (is_chore || !surroundings_have_company(view)))
        return command;
    Point waypoint =
        path->count > 0 ? path->items[min_of(path->count, WAYPOINT_STEPS) - 1] : view->hero.at;
    return tactics_choose(tactician, now, waypoint);
}

/* Health gets cheaper while nothing is gained, so that no stand-off lasts until the food is gone.
 */
static int health_price(const Mind *mind, const View *view) {
    int price = price_of_health(&view->hero);
    return price * RESTLESS_TURNS /
           max_of(RESTLESS_TURNS, 2 * mind->turns_stalled - RESTLESS_TURNS);
}

Command play_expedition(Mind *mind, Tactician *tactician, const View *view, BotKind kind) {
    Situation now = {view, mind, &tempers[kind], health_price(mind, view),
                     view->events.count > 0 && view->events.items[0].type == EVENT_REFUSED};
    errand_update(&now);
    note_effort(mind, view, &mind->errand);
    Command command = chore(&now);
    if (command.kind == COMMAND_NONE)
        command = tactics_find_shortcut(tactician, &now);
    if (command.kind == COMMAND_NONE)
        command = follow_path(tactician, &now, &mind->path);
    return now.temper->efforts ? with_care(tactician, &now, command) : brawl(view, command);
}
