#include "engine/game.h"

#include "base/memory.h"
#include "base/text.h"
#include "engine/floors.h"
#include "engine/levels/generate.h"
#include "engine/observe.h"
#include "engine/rules/bodies.h"
#include "engine/rules/forecast.h"
#include "engine/rules/turn.h"
#include "engine/step.h"

#include <string.h>

static void observe_step(Game *game) {
    observe_map(game);
    observe_scene(game);
    observe_events(game);
}

static void equip(World *world, const Outfit *outfit) {
    Hero *hero = &world->hero;
    hero->facing = EAST;
    hero->health = outfit->health;
    hero->max_health = outfit->max_health;
    hero->attack = outfit->attack;
    hero->potions = outfit->potions;
    hero->food = outfit->food;
    hero->max_food = outfit->max_food;
    if (mode_rules(world->mode)->equip)
        mode_rules(world->mode)->equip(world, outfit);
}

static void become(World *world, HeroKind kind) {
    const HeroInfo *info = hero_info(kind);
    Hero *hero = &world->hero;
    hero->kind = kind;
    hero->health = hero->max_health += info->more_health;
    hero->attack += info->more_attack;
}

static void give_heros_kit(World *world) {
    Hero *hero = &world->hero;
    const HeroInfo *info = hero_info(hero->kind);
    hero->bag[hero->bag_count++] = info->gift;
    if (vows_have(world->rules.vows, VOW_BURDEN))
        hero->bag[hero->bag_count++] = (Item){ITEM_VOW_STONE, 0};
    if (!rules_deny(&world->rules, DENY_BLESSINGS))
        hero->blessings[hero->blessing_count++] = blessing_of(info->when, info->then);
}

static Game *lay_out(GameSetup setup, Source source, Level *level) {
    Game *game = memory_zeroed(1, sizeof *game);
    World *world = &game->world;
    Extras extras = level->mode == MODE_CAVERN ? setup.extras : 0;
    Well well =
        level->mode == MODE_EXPEDITION && source != SOURCE_TUTORIAL ? setup.well : WELL_VILLAGE;
    const Campaign *campaign = campaign_for(level->mode, source, well, extras);
    game->difficulty = setup.difficulty;
    game->source = source;
    game->well = well;
    game->edition = campaign->edition;
    game->seed = setup.seed;
    game->wording = rng_stream(setup.seed, STREAM_WORDING, 0);
    world->dice = rng_stream(setup.seed, STREAM_DICE, 0);
    world->mode = level->mode;
    world->rules = campaign_rules(campaign, setup.difficulty, extras);
    world->rules.denied = setup.denied;
    world->rules.vows = well == WELL_DEEP ? setup.vows : 0;
    floor_enter(game, level, (FloorPlace){.depth = 1});
    equip(world, &campaign->challenges[setup.difficulty].outfit);
    if (well == WELL_DEEP)
        become(world, source == SOURCE_PUZZLE ? setup.hero : setup_hero(&setup));
    if (well == WELL_DEEP && source != SOURCE_PUZZLE)
        give_heros_kit(world);
    level_equip_hero(level, &world->hero);
    return game;
}

Game *game_lay_out(GameSetup setup, Level *level) {
    return lay_out(level_setup(level, setup), level->puzzle ? SOURCE_PUZZLE : SOURCE_FILE, level);
}

void game_open(Game *game) {
    floor_begin(game);
    observe_step(game);
}

Game *game_create(GameSetup setup) {
    Level level = generate_floor(setup, (FloorPlace){.depth = 1});
    Game *game = lay_out(setup, setup.tutorial ? SOURCE_TUTORIAL : SOURCE_GENERATED, &level);
    game_open(game);
    return game;
}

Game *game_create_on(GameSetup setup, Level *level) {
    Game *game = game_lay_out(setup, level);
    game_open(game);
    return game;
}

Game *game_copy(const Game *game) {
    Game *copy = memory_duplicate(game, 1, sizeof *game);
    copy->world = copy->spare = (World){0};
    copy->view = (View){0};
    copy->sight = (Points){0};
    copy->file = game->file ? memory_duplicate(game->file, strlen(game->file) + 1, 1) : NULL;
    world_assign(&copy->world, &game->world);
    view_assign(&copy->view, &game->view);
    ARRAY_ASSIGN(copy->sight, game->sight);
    return copy;
}

void game_destroy(Game *game) {
    if (!game)
        return;
    world_free(&game->world);
    world_free(&game->spare);
    view_free(&game->view);
    ARRAY_FREE(game->sight);
    free(game->file);
    free(game);
}

void game_resume_world(const Game *game, World *world) {
    const Campaign *campaign = game_campaign(game);
    Vows vows = world->rules.vows;
    world->rules = campaign_rules(campaign, game->difficulty, world->rules.extras);
    world->rules.vows = vows;
    world->is_last_floor = campaign_ends_at(campaign, game->place, game->floors_below);
    for (int i = 0; i < world->monsters.count; i++)
        if (monster_is_alive(&world->monsters.items[i]))
            grid_cell(&world->grid, world->monsters.items[i].at)->occupant = i + 1;
}

void game_resume(Game *game) {
    View *view = &game->view;
    game_resume_world(game, &game->world);
    for (int i = 0; i < view->width * view->height; i++)
        if (view->cells[i].seen == SEEN_NOW)
            view->cells[i].seen = SEEN_BEFORE;
    view->new_floor = true;
    observe_map(game);
    observe_scene(game);
}

void game_rewind(Game *game, const World *earlier) {
    world_assign(&game->world, earlier);
    game->sight.count = game->view.monsters.count = game->view.remembered.count = 0;
    view_reset_map(&game->view, earlier->grid.width, earlier->grid.height);
    observe_step(game);
}

Game *game_pose(const Game *game, const World *position, const char *title) {
    Game *puzzle = game_copy(game);
    puzzle->source = SOURCE_PUZZLE;
    puzzle->place = (FloorPlace){.depth = 1};
    puzzle->lesson[0] = '\0';
    text_copy(puzzle->title, sizeof puzzle->title, title);
    game_rewind(puzzle, position);
    return puzzle;
}

void game_step(Game *game, Command command) {
    World *world = &game->world;
    if (world->state != STATE_PLAYING)
        return;
    game->view.new_floor = false;
    world_step(world, command);
    if (world->step.on_stairs && world->state == STATE_PLAYING) {
        observe_drop_unperceived(game);
        floor_descend(game);
    }
    observe_step(game);
}

const View *game_view(const Game *game) {
    return &game->view;
}

void game_reveal(const Game *game, View *revealed) {
    observe_everything(game, revealed, true);
}

void game_reveal_step(const Game *game, View *revealed) {
    observe_everything(game, revealed, false);
}

int game_list_legal(Game *game, LegalCommand legal[MOST_COMMANDS]) {
    World *world = &game->world;
    if (!mode_rules(world->mode)->has_forecasts || world->state != STATE_PLAYING)
        return 0;
    Command commands[MOST_COMMANDS];
    int count = turn_list_legal(world, true, commands);
    for (int i = 0; i < count; i++)
        legal[i] = (LegalCommand){commands[i], forecast_command(world, &game->spare, commands[i])};
    return count;
}

int game_crossing_food(int width, int height, int percent) {
    World cavern = {.mode = MODE_CAVERN, .grid = {.width = width, .height = height}};
    equip(&cavern, &(Outfit){.crossing_percent = percent});
    return cavern.hero.food;
}

bool game_slot_is_aimed(const Game *game, int slot) {
    const Hero *hero = &game->world.hero;
    return slot >= 0 && slot < hero->bag_count && item_info(hero->bag[slot].kind)->reach > 0;
}
