#include "engine/floors.h"

#include "base/number.h"
#include "base/text.h"
#include "engine/levels/generate.h"
#include "engine/levels/parse.h"
#include "engine/rules/altars.h"
#include "engine/rules/bodies.h"
#include "engine/rules/market.h"
#include "engine/rules/report.h"
#include "engine/step.h"

#include <string.h>

static void place_monsters(World *world, const Level *level) {
    bool classic_stats = mode_rules(world->mode)->classic_stats;
    world->monsters.count = 0;
    ARRAY_RESERVE(world->monsters, level->spawns.count);
    for (int i = 0; i < level->spawns.count; i++) {
        const Spawn *spawn = &level->spawns.items[i];
        const MonsterInfo *info = monster_info(spawn->kind);
        MonsterStats stats = classic_stats ? info->classic : info->stats;
        stats.health += spawn->more_health;
        stats.attack += spawn->more_attack;
        Monster *monster = monster_add(world, spawn->kind, stats, spawn->at);
        monster->trait = spawn->trait;
        monster->facing = spawn->facing;
        monster->mood = spawn->asleep ? MOOD_ASLEEP : MOOD_CALM;
        monster->carries = spawn->carries;
    }
}

static void find_fires(World *world) {
    world->fires.count = 0;
    for (Point at = {0, 0}; at.y < world->grid.height; at.y++)
        for (at.x = 0; at.x < world->grid.width; at.x++)
            if (grid_cell(&world->grid, at)->terrain == TERRAIN_FIRE)
                ARRAY_PUSH(world->fires, (Fire){.at = at, .turns_left = FIRE_TURNS});
}

static void leave_floor_behind(Hero *hero) {
    hero->pillar_count = 0;
    for (int i = 0; i < MOST_PILLARS; i++)
        hero->pillars[i] = (Point){0, 0};
    for (int i = 0; i < hero->blessing_count; i++)
        hero->blessings[i].firings = 0;
}

/* Each cavern is the size of the one before, as far as a generated one can be. */
static GameSetup setup_of(const Game *game) {
    const World *world = &game->world;
    return (GameSetup){.mode = world->mode,
                       .difficulty = game->difficulty,
                       .seed = game->seed,
                       .width = clamp(world->grid.width, CAVERN_MIN_SIDE, CAVERN_MAX_SIDE),
                       .height = clamp(world->grid.height, CAVERN_MIN_SIDE, CAVERN_MAX_SIDE),
                       .tutorial = game->source == SOURCE_TUTORIAL,
                       .well = game->well,
                       .extras = world->rules.extras,
                       .vows = world->rules.vows};
}

void floor_enter(Game *game, Level *level, FloorPlace place) {
    World *world = &game->world;
    generate_extras(level, setup_of(game), place);
    game->place = place;
    game->place.feature = campaign_plan(game_campaign(game), place, game->difficulty).feature;
    game->theme = level->theme;
    text_copy(game->title, sizeof game->title, level->title);
    text_copy(game->lesson, sizeof game->lesson, level->lesson ? level->lesson : "");
    text_copy(game->note, sizeof game->note, level->note);
    game->par = level->par;
    game->floors_below = level->floors_below;
    free(game->file);
    game->file = level->file;
    level->file = NULL;

    grid_free(&world->grid);
    world->grid = level->grid;
    level->grid = (Grid){0};
    ARRAY_ASSIGN(world->rooms, level->rooms);
    world->is_last_floor = campaign_ends_at(game_campaign(game), place, game->floors_below);
    world->goal = level->goal;
    world->hero.at = level->start;
    world->lure = (Point){0, 0};
    world->lure_turns = 0;
    world->water = world->next_water = level->water;
    world->tide = world->tide_period = level->tide_period;
    ARRAY_ASSIGN(world->ways, level->ways);
    leave_floor_behind(&world->hero);
    place_monsters(world, level);
    find_fires(world);
    level_free(level);

    game->view.monsters.count = game->view.remembered.count = 0;
    game->sight.count = world->step.learned.count = 0;
    world->step.hero_stepped = false;
    view_reset_map(&game->view, world->grid.width, world->grid.height);
}

void floor_begin(Game *game) {
    const ModeRules *rules = mode_rules(game->world.mode);
    Rng rng = generate_stream(game->seed, STREAM_ALTAR, game->place);
    if (!rules->plan)
        return;
    altar_stock(&game->world, &rng);
    market_open(&game->world, &rng);
    rules->plan(&game->world);
}

static FloorPlace place_beyond_stairs(const Game *game) {
    const FloorPlan *above = campaign_floor(game_campaign(game), game->place);
    const Way *way = ways_find(&game->world.ways, game->world.hero.at);
    if (way)
        return (FloorPlace){game->place.depth + 1, way->branch, way->feature};
    return (FloorPlace){.depth = game->place.depth + 1, .branch = above->exits[0]};
}

/* It leaves the last mouthful, and so needs no forecast, which would count monsters unseen. */
static void pay_toll(World *world) {
    int toll = 0;
    for (int i = 0; i < world->monsters.count; i++)
        if (monster_is_alive(&world->monsters.items[i]))
            toll += vows_number(world->rules.vows, VOW_TOLL);
    toll = min_of(toll, world->hero.food - 1);
    if (toll <= 0)
        return;
    world->hero.food -= toll;
    report(world, event_with_amount(event_at(EVENT_TOLL, world->hero.at), toll));
}

static Level read_floor(const Game *game, int depth) {
    Level level;
    Diagnostics told_at_the_start = {0};
    if (!level_parse_floor(game->file, strlen(game->file), game->seed, depth, &level,
                           &told_at_the_start))
        abort(); /* it was read when the game began, or was loaded */
    ARRAY_FREE(told_at_the_start);
    return level;
}

void floor_descend(Game *game) {
    World *world = &game->world;
    const ModeRules *rules = mode_rules(world->mode);
    FloorPlace place = place_beyond_stairs(game);
    pay_toll(world);
    Level level =
        game->file ? read_floor(game, place.depth) : generate_floor(setup_of(game), place);
    floor_enter(game, &level, place);

    /* What happened above is still told, but its places are gone. */
    Events *events = &world->step.events;
    for (int i = 0; i < events->count; i++)
        events->items[i].at = events->items[i].from = world->hero.at;
    report(world, event_with_amount(event_at(EVENT_DESCEND, world->hero.at), place.depth));
    if (rules->arrive)
        rules->arrive(world);
    floor_begin(game);
}
