#include "bot/expedition/appraisal.h"

#include "base/number.h"
#include "bot/expedition/favours.h"
#include "bot/expedition/prices.h"
#include "bot/expedition/route.h"
#include "bot/expedition/shopping.h"
#include "engine/minds/marks.h"
#include "engine/rules/combat.h"
#include "engine/rules/melee.h"
#include "engine/rules/turn.h"

#include <string.h>

enum {
    BLOW_BONUS = 16, /* so that getting on with a fight beats putting it off */
    KILL_BONUS = 15,
    FIELD_MARGIN = 2 * TURN_PRICE,
    PATIENCE = 12, /* turns without headway before whatever is in the way is fought */
    TIMID_PRICE = 2000,
    THREAT_PRICE = TURN_PRICE,
    SHAKING_OFF_PRICE = 5 * TURN_PRICE, /* a chaser that is dearer to kill is left to follow */
    DEAREST = 1000000,                  /* a save may hold any numbers, and prices are added up */
    PURSUER_PRICE = TURN_PRICE,
    MOVE_STEPS = 4,        /* with no monster so near, the hero's move is not tried */
    WINDFALL_PERCENT = 10, /* of what is picked up: the errand would have fetched it anyway */
};

static int bounded(int64_t price) {
    return price < -DEAREST ? -DEAREST : price < DEAREST ? (int)price : DEAREST;
}

static bool is_cornered(const View *view) {
    for (Direction way = NORTH; way < DIRECTION_COUNT; way++) {
        Point to = point_step(view->hero.at, way);
        if (view->forecast[way].damage == 0 &&
            terrain_info(view_cell(view, to).terrain)->walkable && !view_monster_at(view, to))
            return false;
    }
    return view->forecast[FORECAST_WAIT].damage > 0;
}

static bool is_in_the_way(const Situation *now, const ViewMonster *monster) {
    return point_distance(monster->at, now->view->hero.at) == 1 &&
           (points_contain(&now->mind->path, monster->at) || is_cornered(now->view));
}

static bool is_wanted(const Situation *now, const ViewMonster *monster) {
    const Hero *hero = &now->view->hero;
    const Mind *mind = now->mind;
    if (monster->id == mind->errand.quarry_id)
        return true;
    if (mind->turns_stalled > PATIENCE && point_distance(monster->at, hero->at) <= 2 &&
        points_contain(&mind->path, monster->at))
        return true;
    return now->temper->seeks_fights && now->temper->gambles && !mind->errand.leaving &&
           now->view->tide_period == 0 && monster->mood == MOOD_HUNTING &&
           monster_gives_chase(monster_info(monster->kind)) &&
           price_of_kill(hero, monster, now->health_price) < SHAKING_OFF_PRICE;
}

/* The nearest foe that is wanted draws the hero in place of the errand. */
static void regard(Appraisal *appraisal, int index, const ViewMonster *monster) {
    const Situation *now = appraisal->now;
    Point hero = now->view->hero.at;
    appraisal->regards[index] = (Regard){
        price_of_gamble(&now->view->hero, monster, now->health_price), is_wanted(now, monster),
        is_in_the_way(now, monster), worth_of_item(now->view, monster->carries)};
    if (!appraisal->regards[index].wanted)
        return;
    if (appraisal->stakes == STAKES_PASSING ||
        point_distance(monster->at, hero) < point_distance(appraisal->waypoint, hero))
        appraisal->waypoint = monster->at;
    if (appraisal->stakes != STAKES_GUARDIAN)
        appraisal->stakes = monster_info(monster->kind)->guardian ? STAKES_GUARDIAN : STAKES_FIGHT;
}

static bool has_wheel(const World *world) {
    for (int i = 0; i < world->grid.width * world->grid.height; i++)
        if (terrain_moves_water((Terrain)world->grid.cells[i].terrain))
            return true;
    return false;
}

Appraisal appraisal_begin(const Situation *now, const Surroundings *near, Point waypoint) {
    const Monsters *monsters = &near->world.monsters;
    bool forced = now->mind->turns_stalled > PATIENCE && !now->mind->errand.optional;
    Appraisal appraisal = {.now = now,
                           .near = near,
                           .waypoint = waypoint,
                           .scruple = now->temper->gambles || forced ? 0 : TIMID_PRICE,
                           .bag_worth = worth_of_bag(&now->view->hero),
                           .first_newborn = min_of(monsters->count, MOST_APPRAISED)};
    for (int i = 0; i < appraisal.first_newborn; i++)
        regard(&appraisal, i,
               view_known_monster_at(now->view, surroundings_on_map(near, monsters->items[i].at)));
    for (int level = 0; level <= HIGHEST_WATER && has_wheel(&near->world); level++)
        if (abs(level - now->view->next_water) == 1)
            appraisal.water_prices[level] = -worth_of_water(now, level, false);
    route_search_back(now, appraisal.waypoint, FIELD_MARGIN);
    return appraisal;
}

/* A newborn is regarded as one of its kind was, and otherwise as a nuisance. */
static Regard regard_for(const Appraisal *appraisal, const World *world, const Monster *monster) {
    int index = (int)(monster - world->monsters.items);
    if (index < appraisal->first_newborn)
        return appraisal->regards[index];
    for (int i = 0; i < appraisal->first_newborn; i++)
        if (world->monsters.items[i].kind == monster->kind)
            return appraisal->regards[i];
    return (Regard){0};
}

/* A full bag will soon have to make room, so its tools are spent more freely. */
static int price_of_bag(const Appraisal *appraisal, const Hero *hero) {
    const Hero *before = &appraisal->now->view->hero;
    if (memcmp(hero->bag, before->bag, sizeof hero->bag) == 0)
        return 0;
    int loss = appraisal->bag_worth - worth_of_bag(hero);
    if (loss < 0)
        return loss * WINDFALL_PERCENT / 100;
    return before->bag_count == BAG_SLOTS ? loss / 2 : loss;
}

/* Only the errand chooses a blessing, or between stairs. */
static int price_of_choosing(const Appraisal *appraisal, const World *world) {
    const Situation *now = appraisal->now;
    Point at = surroundings_on_map(appraisal->near, world->hero.at);
    const Offer *offer = view_offer_at(now->view, at);
    bool is_unwanted = (offer && offer != favourite_offer(now->view)) ||
                       (world->step.on_stairs && !stairs_will_do(now, at));
    return is_unwanted ? DEATH_PRICE / 10 : 0;
}

int appraise_hero(const Appraisal *appraisal, const World *world) {
    const Hero *before = &appraisal->now->view->hero;
    const Hero *hero = &world->hero;
    int turns = world->turn - appraisal->now->view->turn;
    int64_t health =
        health_with_potions(before) - health_with_potions(hero) + hero->rust - before->rust;
    int64_t food = before->food - hero->food - turns;
    if (hero->potions > before->potions || (health < 0 && hero->potions == before->potions))
        health = health * WINDFALL_PERCENT / 100;
    int64_t price = health * appraisal->now->health_price + (int64_t)turns * TURN_PRICE +
                    (food < 0 ? food * WINDFALL_PERCENT / 100 : food) * TURN_PRICE +
                    (int64_t)max_of(before->gold - hero->gold, 0) + price_of_bag(appraisal, hero) +
                    price_of_choosing(appraisal, world) +
                    appraisal->water_prices[world->next_water] -
                    worth_of_boons(hero, appraisal->now->health_price);
    /* The later that it comes, the likelier that something turns up. */
    return bounded(price) + (world->state == STATE_DEAD ? DEATH_PRICE + DEATH_PRICE / turns : 0);
}

int appraise_way(const Appraisal *appraisal, const World *world) {
    const Situation *now = appraisal->now;
    const Search *search = &now->mind->search;
    Point from = surroundings_on_map(appraisal->near, world->hero.at);
    int cost = search_cost(search, from);
    if (cost != SEARCH_BLOCKED)
        return cost - (view_cell(now->view, from).terrain != TERRAIN_FLOOR
                           ? route_ground_price(now, from)
                           : 0);
    Point hero = now->view->hero.at;
    return search_cost(search, hero) + FIELD_MARGIN + point_distance(from, hero) * TURN_PRICE;
}

/* What it would take to finish it from the front, so that every free blow shows as a gain. */
static int price_of_foe(const Appraisal *appraisal, const World *world, const Monster *monster) {
    Regard regard = regard_for(appraisal, world, monster);
    if (monster->health <= 0) /* A pit takes its load too. */
        return monster->carries.kind == ITEM_NONE &&
                       monster - world->monsters.items < appraisal->first_newborn
                   ? bounded(regard.load_worth)
                   : 0;
    if (!regard.wanted && monster->mood != MOOD_HUNTING)
        return 0;
    int attack = appraisal->now->view->attack;
    int strength = monster_info(monster->kind)->shielded ? (attack + 1) / 2 : attack;
    int health =
        monster->health + (monster_has_life_left(monster_info(monster->kind), monster->pattern_step)
                               ? monster->max_health
                               : 0);
    int blows = (health - 1) / strength + 1;
    int64_t blow = regard.gamble_price + BLOW_BONUS + appraisal->now->mind->turns_stalled;
    int price = bounded(blow * ((blows + 1) * strength + health - 1) / (2 * (int64_t)strength)) +
                KILL_BONUS;
    return regard.wanted ? price : min_of(price / 4, PURSUER_PRICE);
}

int appraise_foes(const Appraisal *appraisal, const World *world) {
    int total = 0;
    for (int i = 0; i < world->monsters.count && !world->step.on_stairs; i++)
        total += price_of_foe(appraisal, world, &world->monsters.items[i]);
    return total;
}

int appraise_threats(const World *world) {
    int total = 0;
    for (int i = 0; i < world->monsters.count && !world->step.on_stairs; i++) {
        const Intent *intent = &world->monsters.items[i].intent;
        total +=
            intent_is_hostile(intent) && intent_marks(intent, world->hero.at) ? THREAT_PRICE : 0;
    }
    return total;
}

int appraise_snare(const Appraisal *appraisal, const World *world) {
    enum { CELLS_OF_A_SNARE = 5 };
    int total = 0;
    for (int i = 0; i < world->monsters.count; i++) {
        const Intent *intent = &world->monsters.items[i].intent;
        if (intent->cell_count < CELLS_OF_A_SNARE || !intent_is_hostile(intent) ||
            !intent_marks(intent, world->hero.at) ||
            hero_can_escape(world, &world->monsters.items[i]))
            continue;
        total += intent->damage * appraisal->now->health_price;
    }
    return bounded(total);
}

int appraise_gamble(const Appraisal *appraisal, const World *before, const World *lost,
                    const Monster *target) {
    int odds = max_of(combat_hit_percent(target, hero_luck(&before->hero)), 1);
    if (lost->state == STATE_DEAD)
        return DEATH_PRICE * (100 - odds) / 100 + appraisal->scruple;
    int64_t loss = appraise_hero(appraisal, lost) - appraise_hero(appraisal, before);
    return bounded(loss * (100 - odds) / odds) + appraisal->scruple +
           price_of_ruin(&before->hero, before->hero.health - lost->hero.health, odds);
}

/* The forecast knows of what is not imagined, and has the last word. */
static int price_of_forecast(const Appraisal *appraisal, Command command, const World *after) {
    const Situation *now = appraisal->now;
    bool moves = command.kind == COMMAND_MOVE;
    if ((!moves && command.kind != COMMAND_WAIT) ||
        turn_is_gamble(&appraisal->near->world, command))
        return 0;
    Forecast forecast = now->view->forecast[moves ? (int)command.direction : FORECAST_WAIT];
    return max_of(0, forecast.damage - after->step.damage_taken) * now->health_price +
           (forecast.fatal && after->state != STATE_DEAD ? 2 * DEATH_PRICE : 0);
}

/* Treading the same cells for nothing gets dearer, until something else is tried. */
static int price_of_dithering(const Appraisal *appraisal, const World *after) {
    const Mind *mind = appraisal->now->mind;
    int visits = mind_idle_visits(mind, surroundings_on_map(appraisal->near, after->hero.at));
    if (visits < 2 ||
        appraise_foes(appraisal, after) < appraise_foes(appraisal, &appraisal->near->world))
        return 0;
    return (visits - 1) * mind->turns_stalled;
}

int appraise_first_turn(const Appraisal *appraisal, Command command, const World *after) {
    return price_of_forecast(appraisal, command, after) + price_of_dithering(appraisal, after);
}

bool appraisal_is_met(const Appraisal *appraisal, const World *world) {
    if (world->step.on_stairs)
        return true;
    if (appraisal->stakes == STAKES_PASSING && appraisal->now->mind->errand.works_wheel &&
        point_equal(appraisal->waypoint, appraisal->now->mind->errand.goal))
        return world->next_water != appraisal->now->view->next_water;
    if (appraisal->stakes == STAKES_PASSING)
        return point_equal(surroundings_on_map(appraisal->near, world->hero.at),
                           appraisal->waypoint);
    for (int i = 0; i < world->monsters.count; i++) {
        const Monster *monster = &world->monsters.items[i];
        if (monster->health > 0 && regard_for(appraisal, world, monster).wanted)
            return false;
    }
    return true;
}

static bool has_monster_within(const World *world, int steps) {
    for (int i = 0; i < world->monsters.count; i++)
        if (world->monsters.items[i].health > 0 &&
            point_distance(world->monsters.items[i].at, world->hero.at) <= steps)
            return true;
    return false;
}

bool appraisal_allows(const Appraisal *appraisal, const World *world, Command command) {
    if (command.kind == COMMAND_POTION)
        return 2 * world->hero.health <= world->hero.max_health;
    if (command.kind == COMMAND_HERO_MOVE)
        return !appraisal->now->refused && has_monster_within(world, MOVE_STEPS);
    if (command.kind == COMMAND_USE)
        return !appraisal->now->refused;
    if (command.kind != COMMAND_MOVE || appraisal->now->temper->seeks_fights)
        return command.kind != COMMAND_DROP;
    const Monster *target = melee_target(world, command.direction);
    Regard regard = target ? regard_for(appraisal, world, target) : (Regard){.wanted = true};
    return regard.wanted || regard.in_the_way;
}
