#include "engine/rules/altars.h"

#include "engine/rules/hazards.h"
#include "engine/rules/market.h"
#include "engine/rules/report.h"

enum { MOST_ALTAR_CELLS = 8 };

/* The cells of one altar differ in both halves, so that the choice is a real one. */
static bool is_fresh(const World *world, Blessing blessing) {
    for (int i = 0; i < world->hero.blessing_count; i++)
        if (blessing_is_same_pair(blessing, world->hero.blessings[i]))
            return false;
    for (int i = 0; i < world->offers.count; i++) {
        Blessing other = world->offers.items[i].blessing;
        if (other.when == blessing.when || other.then == blessing.then)
            return false;
    }
    return blessing.strength > 0;
}

static bool chains_with_held(const Hero *hero, Blessing blessing, int replaced) {
    for (int i = 0; i < hero->blessing_count; i++)
        if (i != replaced && (blessing_leads_to(hero->blessings[i], blessing) ||
                              blessing_leads_to(blessing, hero->blessings[i])))
            return true;
    return false;
}

static Blessing draw_with_then(const World *world, int then, bool chaining, int replaced,
                               Rng *rng) {
    Blessing drawn = {0};
    for (int when = 0, fitting = 0; when < BLESSING_WHENS; when++) {
        Blessing blessing = blessing_numbered(when * BLESSING_THENS + then);
        if (is_fresh(world, blessing) &&
            (!chaining || chains_with_held(&world->hero, blessing, replaced)) &&
            rng_range(rng, 0, fitting++) == 0)
            drawn = blessing;
    }
    return drawn;
}

/* Each then is as likely as any other, however few pairs it has. With none that chains, any will
 * do.
 */
static Blessing draw_blessing(const World *world, bool chaining, int replaced, Rng *rng) {
    Blessing drawn = {0};
    for (int then = 0, fitting = 0; then < BLESSING_THENS; then++) {
        Blessing blessing = draw_with_then(world, then, chaining, replaced, rng);
        if (blessing.strength > 0 && rng_range(rng, 0, fitting++) == 0)
            drawn = blessing;
    }
    return drawn.strength > 0 || !chaining ? drawn : draw_blessing(world, false, replaced, rng);
}

/* -1 if none can be. */
static int place_to_deepen(const Hero *hero, int first) {
    for (int i = 0; i < hero->blessing_count; i++) {
        int place = (first + i) % hero->blessing_count;
        if (blessing_deepened(hero->blessings[place]).strength > hero->blessings[place].strength)
            return place;
    }
    return -1;
}

/* The first cell's chains. With no room, the second's deepens one, and the rest replace one. */
static Offer make_offer(const World *world, Point at, Rng *rng) {
    const Hero *hero = &world->hero;
    int humble = vows_number(world->rules.vows, VOW_HUMILITY);
    bool full = hero->blessing_count >= (humble > 0 ? humble : MOST_BLESSINGS);
    int place = full ? rng_range(rng, 0, hero->blessing_count - 1) : hero->blessing_count;
    int deepened = full && world->offers.count == 1 ? place_to_deepen(hero, place) : -1;
    if (deepened >= 0)
        return (Offer){at, blessing_deepened(hero->blessings[deepened]), deepened};
    return (Offer){at, draw_blessing(world, world->offers.count == 0, place, rng), place};
}

void altar_stock(World *world, Rng *rng) {
    world->offers.count = 0;
    for (Point at = {0, 0}; at.y < world->grid.height; at.y++) {
        for (at.x = 0; at.x < world->grid.width; at.x++) {
            if (grid_terrain(&world->grid, at) != TERRAIN_ALTAR)
                continue;
            if (rules_deny(&world->rules, DENY_BLESSINGS) ||
                world->offers.count == MOST_ALTAR_CELLS) {
                terrain_set(world, at, TERRAIN_COLD_ALTAR);
                continue;
            }
            Offer offer = make_offer(world, at, rng);
            ARRAY_PUSH(world->offers, offer);
        }
    }
}

void altar_take(World *world) {
    Hero *hero = &world->hero;
    for (int i = 0; i < world->offers.count; i++) {
        const Offer *offer = &world->offers.items[i];
        terrain_set(world, offer->at, TERRAIN_COLD_ALTAR);
        if (!point_equal(offer->at, hero->at))
            continue;
        if (offer->place < hero->blessing_count)
            market_dismiss_priests(world);
        hero->blessings[offer->place] = offer->blessing;
        hero->blessing_count += offer->place == hero->blessing_count;
        report(world, event_with_amount(event_at(EVENT_BLESSED, hero->at), offer->place));
    }
    world->offers.count = 0;
}
