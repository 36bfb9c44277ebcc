#include "support/arrival.h"

#include "engine/floors.h"
#include "engine/levels/generate.h"
#include "support/check.h"

enum { STURDY = 5000, STRONG = 60 };

Game *arrival_sturdy_game(GameSetup setup) {
    setup.well = WELL_DEEP;
    Game *game = game_create(setup);
    Hero *hero = &game->world.hero;
    hero->health = hero->max_health = hero->food = hero->max_food = hero->gold = STURDY;
    hero->attack = STRONG;
    game_resume(game);
    return game;
}

static void bless_for_exchange(Hero *hero) {
    for (int number = 0; number < BLESSING_WHENS * BLESSING_THENS; number++) {
        Blessing pair[] = {hero->blessings[0], blessing_numbered(number)};
        bool differs = pair[0].when != pair[1].when && pair[0].then != pair[1].then;
        if (!differs || pair[1].strength == 0)
            continue;
        exchange_apply(&(Exchange){.first = 0, .second = 1}, pair);
        if (pair[0].strength > 0 && pair[1].strength > 0) {
            hero->blessings[hero->blessing_count++] = blessing_numbered(number);
            return;
        }
    }
    fail_msg("no blessing can be exchanged with the %s's", hero_info(hero->kind)->name);
}

Game *arrival_game_on(GameSetup setup, FloorPlace place) {
    setup.well = WELL_DEEP;
    Game *game = arrival_sturdy_game(setup);
    Level level = generate_floor(setup, place);
    bless_for_exchange(&game->world.hero);
    floor_enter(game, &level, place);
    floor_begin(game);
    game_resume(game);
    return game;
}

Game *arrival_game_before_win(GameSetup setup) {
    Game *game = arrival_game_on(setup, (FloorPlace){.depth = campaign_depth(&deep_well)});
    World *world = &game->world;
    for (int i = 0; i < world->monsters.count; i++)
        grid_cell(&world->grid, world->monsters.items[i].at)->occupant = 0;
    world->monsters.count = 0;
    *grid_cell(&world->grid, point_step(world->hero.at, EAST)) =
        (Cell){.terrain = TERRAIN_STAIRS_UP};
    game_resume(game);
    return game;
}

FloorPlace arrival_place_with(Feature feature) {
    const FloorPlan *above = deep_well.floors;
    while (!above->forks)
        above++;
    return (FloorPlace){above->place.depth + 1, above->exits[0], feature};
}

FloorPlace arrival_first_of_climb(void) {
    const FloorPlan *floor = deep_well.floors;
    while (floor->tide_period == 0)
        floor++;
    return floor->place;
}
