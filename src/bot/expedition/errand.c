#include "bot/expedition/errand.h"

#include "base/number.h"
#include "bot/expedition/favours.h"
#include "bot/expedition/prices.h"
#include "bot/expedition/route.h"
#include "bot/expedition/shopping.h"
#include "engine/campaigns/campaign.h"
#include "engine/grid/rects.h"

#include <string.h>

enum {
    DARK_SPAN = 2,
    NOOK_CELLS = 9, /* a patch of darkness smaller than this hides little */
    DARKNESS_WORTH = 5 * TURN_PRICE,
    HIDDEN_RATION_WORTH = 4 * TURN_PRICE,
    VAULT_WORTH = 60 * TURN_PRICE,
    BLESSING_WORTH = 100 * TURN_PRICE,
    WHEEL_PRICE = 3 * TURN_PRICE, /* its turn, and the wait for the water */
    LONGEST_CHASE = 30,
    HURRIED_REACH = 12 * TURN_PRICE,
    TURNS_KEPT = 4,
    LANDING_SPAN = 4,
    FOOD_FOR_THE_CLIMB = 50,
    BRAWL_WORTH = 8 * TURN_PRICE,
};

/* What is left to do when nothing pays for itself, the most pressing first. */
typedef enum { DUTY_SIP, DUTY_STAIRS, DUTY_GUARDIAN, DUTY_DARKNESS, DUTY_NOOK, DUTY_COUNT } Duty;

static bool is_dark(const Situation *now, Point at) {
    const View *view = now->view;
    if (!view_contains(view, at) || now->mind->sighted.items[view_index(view, at)])
        return false;
    return !now->mind->floor_mapped || terrain_info(view_cell(view, at).terrain)->walkable;
}

/* How many cells round it have never been in sight; 0 unless one is next to it. */
static int darkness_at(const Situation *now, Point at) {
    bool borders = false;
    for (Direction way = NORTH; way < DIRECTION_COUNT && !borders; way++)
        borders = is_dark(now, point_step(at, way));
    int count = 0;
    for (int y = at.y - DARK_SPAN; borders && y <= at.y + DARK_SPAN; y++)
        for (int x = at.x - DARK_SPAN; x <= at.x + DARK_SPAN; x++)
            count += is_dark(now, (Point){x, y});
    return count;
}

static int worth_of_ground(const Situation *now, Point at) {
    const View *view = now->view;
    const Hero *hero = &view->hero;
    ViewCell cell = view_cell(view, at);
    if (cell.terrain == TERRAIN_SPRING)
        return min_of(hero->max_health - hero->health, SPRING_HEALING) * now->health_price;
    if (cell.terrain == TERRAIN_LOCKED_DOOR)
        return darkness_at(now, at) > 0 ? VAULT_WORTH : 0;
    if (cell.terrain == TERRAIN_ALTAR) {
        const Offer *favourite = favourite_offer(view);
        return favourite && point_equal(favourite->at, at) ? BLESSING_WORTH : 0;
    }
    if (terrain_makes_offer(cell.terrain))
        return worth_of_buying(now, at);
    if (cell.item == ITEM_NONE || cell.terrain == TERRAIN_DEEP_WATER)
        return 0;
    return worth_of_item(view, view_item(view, at));
}

static int worth_of_hunt(const Situation *now, const ViewMonster *monster) {
    if (!now->temper->seeks_fights ||
        (now->view->tide_period > 0 && now->view->hero.food > FOOD_FOR_THE_CLIMB) ||
        mind_acquaintance(now->mind, monster->id)->turns_chased > LONGEST_CHASE ||
        monster_info(monster->kind)->guardian)
        return 0;
    int loot = worth_of_item(now->view, monster->carries);
    if (!now->temper->efforts)
        return loot + BRAWL_WORTH;
    /* The route has already counted the fight with one that stays put. */
    if (monster->mood == MOOD_ASLEEP || monster_info(monster->kind)->gait == GAIT_STILL)
        return loot;
    return loot - price_of_kill(&now->view->hero, monster,
                                now->temper->gambles ? now->health_price : DEATH_PRICE);
}

static Duty duty_at(const Situation *now, Point at, const ViewMonster *monster) {
    Terrain terrain = view_cell(now->view, at).terrain;
    if (terrain_info(terrain)->ends_floor)
        return stairs_will_do(now, at) ? DUTY_STAIRS : DUTY_COUNT;
    if (monster && monster_info(monster->kind)->guardian)
        return DUTY_GUARDIAN;
    int darkness = terrain_info(terrain)->walkable ? darkness_at(now, at) : 0;
    if (darkness == 0)
        return DUTY_COUNT;
    return darkness < NOOK_CELLS && terrain != TERRAIN_DOOR ? DUTY_NOOK : DUTY_DARKNESS;
}

static bool knows_stairs(const View *view) {
    for (int i = 0; i < view->width * view->height; i++)
        if (terrain_info(view->cells[i].terrain)->ends_floor)
            return true;
    return false;
}

/* The most that any detour may cost. */
static int reach_of(const Situation *now) {
    const View *view = now->view;
    if (view->depth > 1 && view->depth == campaign_depth(campaign_of_view(view)) &&
        knows_stairs(view))
        return view->hero.food < 60 ? HURRIED_REACH : 0;
    if (now->temper->hurries || view->tide_period > 0)
        return HURRIED_REACH;
    return STAIRS_PRICE;
}

/* A seasoned player knows how many rations each floor holds. */
static int worth_of_darkness(const Situation *now) {
    const Mind *mind = now->mind;
    const View *view = now->view;
    FloorPlan plan = *campaign_floor(campaign_of_view(view), view_place(view));
    int hidden = plan.carried_rations + plan.loose_rations + plan.guarded - mind->rations_eaten;
    for (int i = 0; i < view_known_count(view); i++)
        hidden -= view_known_monster(view, i)->carries.kind == ITEM_RATION;
    return now->temper->hurries || view->tide_period > 0
               ? 0
               : DARKNESS_WORTH + max_of(hidden, 0) * HIDDEN_RATION_WORTH;
}

/* A spring that would be partly wasted is kept until the hero leaves. */
static bool is_sip(const View *view, Point at) {
    return view_cell(view, at).terrain == TERRAIN_SPRING &&
           view->hero.max_health - view->hero.health < SPRING_HEALING - 1;
}

static Errand errand_to(Point at, const ViewMonster *quarry, Duty duty) {
    return (Errand){.found = true,
                    .optional = duty == DUTY_COUNT || duty == DUTY_SIP,
                    .leaving = duty == DUTY_STAIRS,
                    .goal = at,
                    .quarry_id = quarry ? quarry->id : 0};
}

/* Whether a sluice or a drain beside that cell pays for a walk of this cost. */
static bool find_wheel(const Situation *now, Point at, int cost, Errand *errand) {
    const View *view = now->view;
    if (view->well == WELL_VILLAGE || view->next_water != view->water ||
        (view->denied & 1 << DENY_SLUICES))
        return false;
    for (Direction way = NORTH; way < DIRECTION_COUNT; way++) {
        Terrain wheel = view_cell(view, point_step(at, way)).terrain;
        int level = terrain_next_level(wheel, view->water);
        if (terrain_moves_water(wheel) && level >= 0 && level <= HIGHEST_WATER &&
            worth_of_water(now, level, true) > 2 * cost + WHEEL_PRICE) {
            *errand = (Errand){
                .found = true, .optional = true, .goal = at, .works_wheel = true, .wheel = way};
            return !mind_shuns(now->mind, at);
        }
    }
    return false;
}

/* A landing's altar or market comes before its door. */
static bool has_offer_at_hand(const Situation *now) {
    const View *view = now->view;
    Rect near = rect_grown(rect_spanning(view->hero.at, view->hero.at), LANDING_SPAN);
    FOR_EACH_CELL (at, near)
        if (view->feature != FEATURE_NONE && terrain_makes_offer(view_cell(view, at).terrain) &&
            worth_of_ground(now, at) > 0 && !mind_shuns(now->mind, at))
            return true;
    return false;
}

static Errand choose(const Situation *now) {
    Search *search = &now->mind->search;
    Errand duties[DUTY_COUNT + 1] = {0};
    int reach = reach_of(now);
    int darkness_worth = has_offer_at_hand(now) ? 0 : worth_of_darkness(now);
    route_search(now);
    Point at;
    Errand wheel;
    search_next(search, &at);
    if (find_wheel(now, at, 0, &wheel))
        return wheel;
    while (search_next(search, &at)) {
        int cost = search_cost(search, at);
        if (cost <= reach && find_wheel(now, at, cost, &wheel))
            return wheel;
        const ViewMonster *monster = view_known_monster_at(now->view, at);
        Duty duty = duty_at(now, at, monster);
        if (cost <= reach && monster && worth_of_hunt(now, monster) > cost)
            return errand_to(at, monster, DUTY_COUNT);
        bool curious = duty == DUTY_DARKNESS && cost < darkness_worth;
        bool pays = cost <= reach && (curious || worth_of_ground(now, at) > cost) &&
                    !mind_shuns(now->mind, at);
        if (pays && !is_sip(now->view, at))
            return errand_to(at, NULL, DUTY_COUNT);
        duty = pays ? DUTY_SIP : duty;
        if (!duties[duty].found)
            duties[duty] = errand_to(at, duty == DUTY_GUARDIAN ? monster : NULL, duty);
        if (duty == DUTY_STAIRS)
            break;
    }
    duties[DUTY_SIP].found &= duties[DUTY_STAIRS].found;
    for (Duty duty = DUTY_SIP; duty < DUTY_COUNT; duty++)
        if (duties[duty].found)
            return duties[duty];
    return (Errand){0};
}

/* Thinking afresh is slow, and there is no need while the hero walks on and nothing happens. */
static bool still_holds(const Situation *now) {
    const Mind *mind = now->mind;
    const View *view = now->view;
    const Errand *errand = &mind->errand;
    if (mind->has_news || errand->quarry_id != 0 || view->turn >= errand->turn + TURNS_KEPT ||
        mind->path.count < 2 || !point_equal(mind->path.items[0], view->hero.at) ||
        view_cell(view, mind->path.items[1]).terrain == TERRAIN_PIT ||
        view_cell(view, mind->path.items[1]).terrain == TERRAIN_FIRE)
        return false;
    return duty_at(now, errand->goal, NULL) != DUTY_COUNT || worth_of_ground(now, errand->goal) > 0;
}

void errand_update(const Situation *now) {
    Mind *mind = now->mind;
    Points *path = &mind->path;
    if (still_holds(now)) {
        memmove(path->items, path->items + 1, (size_t)--path->count * sizeof *path->items);
        return;
    }
    mind->errand = choose(now);
    mind->errand.turn = now->view->turn;
    if (!mind->errand.found) /* A guardian may have wandered off. */
        mind_look_again(mind, now->view);
    search_path(&mind->search, mind->errand.found ? mind->errand.goal : now->view->hero.at, path);
}
