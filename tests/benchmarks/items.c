/* Measures what each of the Deep Well's items is worth to `careful`: items [FLOORS [FIRST_SEED
 * [ITEM...]]]. The same floors are played with the item and without, by every hero, with blessings
 * to suit the depth and nothing else to find. */
#include "base/text.h"
#include "bot/bot.h"
#include "engine/floors.h"
#include "engine/game.h"
#include "engine/grid/rects.h"
#include "engine/levels/generate.h"

#include <math.h>
#include <stdio.h>

/* What a point of health trades for, at the food and health that runs mostly have. */
enum { FOOD_FOR_HEALTH = 5, MOST_TURNS = 600, FIRST_DEPTH = 3, DEPTHS = 10 };

typedef struct {
    int health, food, uses; /* lost, net; lost, net; made */
} Outlay;

static void strip(Level *level) {
    FOR_EACH_CELL (at, grid_whole(&level->grid)) {
        Cell *cell = grid_cell(&level->grid, at);
        if (item_info((ItemKind)cell->item)->item_class != CLASS_COUNTED)
            cell_put_item(cell, (Item){0});
    }
}

static void equip(Hero *hero, const FloorPlan *plan, ItemKind kind, Rng *rng) {
    while (hero->blessing_count < min_of(1 + plan->place.depth / 2, MOST_BLESSINGS)) {
        Blessing drawn = blessing_numbered(rng_range(rng, 0, BLESSING_WHENS * BLESSING_THENS - 1));
        if (drawn.strength > 0)
            hero->blessings[hero->blessing_count++] = drawn;
    }
    hero->attack += plan->weapon_bonus + 1;
    hero->potions = 2;
    if (kind != ITEM_NONE)
        hero->bag[hero->bag_count++] = item_roll(kind, rng);
    for (int slot = 0; slot < hero->bag_count; slot++)
        if (item_info(hero->bag[slot].kind)->item_class == CLASS_TOOL)
            hero->bag[slot].stat = hero_full_uses(hero, hero->bag[slot].kind);
    hero->max_food *= 2; /* so that no ration is wasted */
}

static Game *on_floor(uint64_t seed, ItemKind kind) {
    Rng rng = rng_stream(seed, STREAM_ALTAR, 0);
    GameSetup setup = {.well = WELL_DEEP, .seed = seed};
    setup.hero = (HeroKind)rng_range(&rng, HERO_ACROBAT, HERO_COUNT - 1);
    FloorPlace place = {.depth = FIRST_DEPTH + (int)(seed % DEPTHS), .feature = FEATURE_VAULT};
    place.branch = rng_range(&rng, 0, 1);
    Game *game = game_create(setup);
    Level level = generate_floor(setup, place);
    strip(&level);
    floor_enter(game, &level, place);
    equip(&game->world.hero, campaign_floor(&deep_well, place), kind, &rng);
    floor_begin(game);
    game_resume(game);
    return game;
}

static void note_events(const View *view, ItemKind kind, Outlay *outlay) {
    for (int i = 0; i < view->events.count; i++) {
        const Event *event = &view->events.items[i];
        outlay->health += event->type == EVENT_TAKE_DAMAGE ? event->amount : 0;
        outlay->health -= event->type == EVENT_HEAL ? event->amount : 0;
        outlay->health -= event->type == EVENT_SAVED ? view->hero.health : 0;
        outlay->uses += event->type == EVENT_USE && event->item.kind == kind;
    }
}

static Outlay play(uint64_t seed, ItemKind kind) {
    Game *game = on_floor(seed, kind);
    const View *view = game_view(game);
    Bot *bot = bot_create(BOT_CAREFUL);
    Outlay outlay = {.food = view->hero.food};
    int depth = view->depth;
    for (int i = 0; i < MOST_TURNS && view->state == STATE_PLAYING && view->depth == depth; i++) {
        game_step(game, bot_choose(bot, view));
        note_events(view, kind, &outlay);
    }
    outlay.food -= view->hero.food;
    outlay.health += view->state == STATE_DEAD ? view->hero.max_health : 0;
    bot_destroy(bot);
    game_destroy(game);
    return outlay;
}

static void measure(ItemKind kind, const Outlay *without, int floors, uint64_t first_seed) {
    double health = 0, food = 0, uses = 0, sum = 0, squares = 0;
    for (int i = 0; i < floors; i++) {
        Outlay with = play(first_seed + (uint64_t)i, kind);
        int saved =
            (without[i].health - with.health) * FOOD_FOR_HEALTH + without[i].food - with.food;
        health += without[i].health - with.health;
        food += without[i].food - with.food;
        uses += with.uses;
        sum += saved;
        squares += (double)saved * saved;
    }
    double mean = sum / floors;
    printf("%-14s %6.1f %6.1f %6.1f %6.1f ±%.1f\n", item_info(kind)->name, uses / floors,
           health / floors, food / floors, mean, sqrt((squares / floors - mean * mean) / floors));
    (void)fflush(stdout);
}

int main(int argc, char **argv) {
    uint64_t floors = 500;
    uint64_t first_seed = 1;
    bool valid =
        (argc <= 1 || (text_to_number(argv[1], &floors) && floors > 0 && floors < 100000)) &&
        (argc <= 2 || text_to_number(argv[2], &first_seed));
    for (int i = 3; i < argc; i++)
        valid = valid && item_named(argv[i]) != ITEM_COUNT;
    if (!valid) {
        fprintf(stderr, "usage: %s [FLOORS [FIRST_SEED [ITEM...]]]\n", argv[0]);
        return 2;
    }
    ARRAY(Outlay) without = {0};
    for (uint64_t i = 0; i < floors; i++)
        ARRAY_PUSH(without, play(first_seed + i, ITEM_NONE));
    printf("%-14s %6s %6s %6s %6s\n", "a floor", "uses", "health", "food", "in all");
    const Loot *loot = deep_well.floors->loot;
    for (int i = 0; i < (argc > 3 ? argc - 3 : loot->count); i++)
        measure(argc > 3 ? item_named(argv[3 + i]) : loot->finds[i].kind, without.items,
                without.count, first_seed);
    ARRAY_FREE(without);
    return 0;
}
