#include "bot/expedition/tactics.h"

#include "bot/expedition/prices.h"
#include "bot/expedition/route.h"
#include "engine/rules/combat.h"
#include "engine/rules/tools.h"
#include "engine/rules/turn.h"
#include "engine/step.h"

/* What a gamble would risk depends on more than the layout, so each is weighed afresh. */
static bool opening_holds(const Tactician *tactician, const Situation *now, int played) {
    const Opening *opening = &tactician->opening;
    const World *world = &tactician->near.world;
    const Errand *errand = &now->mind->errand;
    if (played < 1 || played >= opening->count ||
        errand->quarry_id != tactician->errand.quarry_id ||
        (errand->quarry_id == 0 && !point_equal(errand->goal, tactician->errand.goal)) ||
        opening->layouts[played - 1] != surroundings_layout(&tactician->near, world))
        return false;
    Command next = opening->commands[played];
    int key = next.kind == COMMAND_MOVE ? (int)next.direction : FORECAST_WAIT;
    return !turn_refusal(world, next) &&
           (next.kind == COMMAND_HERO_MOVE || now->view->forecast[key].damage == 0) &&
           !now->view->forecast[key].fatal;
}

Command tactics_choose(Tactician *tactician, const Situation *now, Point waypoint) {
    int played = now->view->turn - tactician->opened_on;
    surroundings_imagine(&tactician->near, now->view);
    if (opening_holds(tactician, now, played))
        return tactician->opening.commands[played];
    Appraisal appraisal = appraisal_begin(now, &tactician->near, waypoint);
    tactician->opening =
        lookahead_search(&tactician->lookahead, &appraisal, now->temper->efforts[appraisal.stakes]);
    tactician->opened_on = now->view->turn;
    tactician->errand = now->mind->errand;
    return tactician->opening.count > 0 ? tactician->opening.commands[0]
                                        : (Command){.kind = COMMAND_WAIT};
}

/* What walking there would cost beyond one turn; -1 if the path does not pass it. */
static int saving_at(const Situation *now, Point at) {
    const Points *path = &now->mind->path;
    int saving = 0;
    for (int i = 0; i < path->count; i++) {
        if (point_equal(path->items[i], at))
            return saving;
        saving += TURN_PRICE + route_ground_price(now, path->items[i]);
    }
    return -1;
}

static bool is_shortcut(Tactician *tactician, const Situation *now, Command use) {
    const Surroundings *near = &tactician->near;
    const Hero *hero = &now->view->hero;
    World *after = &tactician->lookahead.lost;
    Aim aim = tool_aim(&near->world, use);
    if (aim.refusal || saving_at(now, surroundings_on_map(near, aim.landing)) <
                           price_of_use(hero, hero->bag[use.slot].kind))
        return false;
    world_assign(after, &near->world);
    world_step_rolled(after, use, LOWEST_ROLL);
    return point_equal(after->hero.at, aim.landing) && after->step.damage_taken == 0;
}

Command tactics_find_shortcut(Tactician *tactician, const Situation *now) {
    const Hero *hero = &now->view->hero;
    bool imagined = false;
    for (int slot = 0; slot < hero->bag_count && !now->refused; slot++) {
        ItemKind kind = hero->bag[slot].kind;
        if (item_info(kind)->reach * 2 * TURN_PRICE <= price_of_use(hero, kind))
            continue;
        if (!imagined)
            surroundings_imagine(&tactician->near, now->view);
        imagined = true;
        for (Command use = {COMMAND_USE, NORTH, slot}; use.direction < DIRECTION_COUNT;
             use.direction++)
            if (is_shortcut(tactician, now, use))
                return use;
    }
    return (Command){.kind = COMMAND_NONE};
}

Command tactics_find_clearing(Tactician *tactician, const View *view, Direction way) {
    const World *world = &tactician->near.world;
    World *after = &tactician->lookahead.lost;
    Command legal[MOST_COMMANDS];
    surroundings_imagine(&tactician->near, view);
    for (int i = 0, count = turn_list_legal(world, true, legal); i < count; i++) {
        world_assign(after, world);
        world_step_rolled(after, legal[i], LOWEST_ROLL);
        if (legal[i].direction == way &&
            grid_walkable(&after->grid, point_step(world->hero.at, way)))
            return legal[i];
    }
    return (Command){.kind = COMMAND_WAIT};
}

void tactician_free(Tactician *tactician) {
    world_free(&tactician->near.world);
    lookahead_free(&tactician->lookahead);
}
