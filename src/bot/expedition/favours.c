#include "bot/expedition/favours.h"

#include "base/number.h"
#include "bot/expedition/prices.h"

enum {
    CHAIN_PERCENT = 25,
    CELLS_KNOWN_FOR_ONE_WADED = 4,
    UNTRIED_FREQUENCY = 4,
    UNTRIED_WORTH = 12
};

/* Roughly, on one floor. */
static const int frequencies[WHEN_COUNT] = {
    [WHEN_DODGING] = 18,       [WHEN_FLANKING] = 16, [WHEN_SLAYING] = 10, [WHEN_CROSSFIRE] = 4,
    [WHEN_DRIVING] = 3,        [WHEN_WAITING] = 5,   [WHEN_MOVING] = 8,   [WHEN_HURT] = 3,
    [WHEN_ENTERING_WATER] = 5, [WHEN_BURNING] = 2,   [WHEN_FED] = 4,      [WHEN_USING_TOOL] = 3,
};

/* Of one firing, for each point of strength. */
static const int firing_worths[THEN_COUNT] = {
    [THEN_FEED] = 10,   [THEN_GUARD] = 10,    [THEN_MIGHT] = 6,  [THEN_SURE] = 20,
    [THEN_FREE] = 16,   [THEN_STUN] = 12,     [THEN_TURN] = 22,  [THEN_SHOVE] = 12,
    [THEN_WEB] = 16,    [THEN_BURN] = 24,     [THEN_FLOOD] = 12, [THEN_SHOCK] = 12,
    [THEN_SPIKES] = 12, [THEN_RECHARGE] = 80,
};

static int frequency_of(Blessing blessing) {
    When when = blessing_effect(blessing).when;
    return frequencies[when] > 0 ? frequencies[when] : UNTRIED_FREQUENCY;
}

/* `hundredths` is how often it fires on a floor. */
static int worth_of_firings(Blessing blessing, int hundredths) {
    Effect effect = blessing_effect(blessing);
    if (blessing_limit(effect.then) > 0)
        hundredths = min_of(hundredths, 100 * blessing_limit(effect.then));
    return hundredths * effect.strength *
           (firing_worths[effect.then] > 0 ? firing_worths[effect.then] : UNTRIED_WORTH) / 100;
}

/* Two that end alike get in each other's way, and one that leads to another adds to it. */
static int worth_of_blessings(const Blessing *held, int count) {
    int worth = 0;
    for (int i = 0; i < count; i++) {
        int percent = 100;
        int hundredths = 100 * frequency_of(held[i]);
        for (int other = 0; other < count; other++) {
            if (other != i && blessing_leads_to(held[other], held[i]))
                hundredths += CHAIN_PERCENT * frequency_of(held[other]);
            percent -= other != i && held[other].then == held[i].then ? CHAIN_PERCENT : 0;
        }
        worth += worth_of_firings(held[i], hundredths) * percent / 100;
    }
    return worth;
}

const Offer *favourite_offer(const View *view) {
    const Offer *favourite = NULL;
    int best = worth_of_blessings(view->hero.blessings, view->hero.blessing_count);
    for (int i = 0; i < view->offers.count; i++) {
        const Offer *offer = &view->offers.items[i];
        Hero blessed = view->hero;
        blessed.blessings[offer->place] = offer->blessing;
        int worth =
            worth_of_blessings(blessed.blessings, max_of(blessed.blessing_count, offer->place + 1));
        if (worth > best) {
            best = worth;
            favourite = offer;
        }
    }
    return favourite;
}

int worth_of_exchange(const Hero *hero, const Exchange *exchange) {
    Hero after = *hero;
    exchange_apply(exchange, after.blessings);
    return worth_of_blessings(after.blessings, after.blessing_count) -
           worth_of_blessings(hero->blessings, hero->blessing_count);
}

int worth_of_boons(const Hero *hero, int health_price) {
    return hero->guard * min_of(health_price / 4, firing_worths[THEN_GUARD] / 2) +
           hero->might * firing_worths[THEN_MIGHT] / 2 +
           hero->sure_blows * firing_worths[THEN_SURE] / 2 +
           hero->free_moves * firing_worths[THEN_FREE];
}

static int worth_of_drowning(const Situation *now, int level) {
    const View *view = now->view;
    int worth = 0;
    for (int i = 0; i < view_known_count(view); i++) {
        const ViewMonster *monster = view_known_monster(view, i);
        const MonsterInfo *info = monster_info(monster->kind);
        bool stays = monster->mood != MOOD_HUNTING || !monster_gives_chase(info);
        if (stays && monster_can_drown(info) &&
            view_terrain_at_level(view, monster->at, level) == TERRAIN_DEEP_WATER)
            worth += price_of_kill(&view->hero, monster, now->health_price);
    }
    return worth;
}

int worth_of_water(const Situation *now, int level, bool with_monsters) {
    const View *view = now->view;
    int worth = with_monsters && level > view->water ? worth_of_drowning(now, level) : 0;
    int wading = 0;
    for (Point at = {0, 0}; at.y < view->height; at.y++) {
        for (at.x = 0; at.x < view->width; at.x++) {
            Terrain before = view_cell(view, at).terrain;
            Terrain after = view_terrain_at_level(view, at, level);
            if (after == before)
                continue;
            wading += hero_step_cost(&view->hero, after) - hero_step_cost(&view->hero, before);
            worth += worth_of_item(view, view_item(view, at)) *
                     ((before == TERRAIN_DEEP_WATER) - (after == TERRAIN_DEEP_WATER));
        }
    }
    return worth - wading * TURN_PRICE / CELLS_KNOWN_FOR_ONE_WADED;
}
