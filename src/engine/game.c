#include "engine/game.h"

#include "base/memory.h"
#include "engine/levels/generate.h"
#include "engine/observe.h"
#include "engine/rules/bodies.h"
#include "engine/rules/floor.h"
#include "engine/rules/tools.h"
#include "engine/rules/turn.h"

static const ModeRules *rules_of(const Game *game) {
    static const ModeRules *const modes[MODE_COUNT] = {[MODE_EXPEDITION] = &expedition_rules,
                                                       [MODE_CAVERN] = &cavern_rules,
                                                       [MODE_ROOMS] = &rooms_rules};
    return modes[game->mode];
}

static void finish_step(Game *game, bool took_turn) {
    const ModeRules *rules = rules_of(game);
    observe_map(game, rules);
    if (took_turn && rules->plan && game->state == STATE_PLAYING)
        rules->plan(game);
    observe_scene(game, rules);
    observe_events(game, rules);
}

static Game *create(GameSetup setup, Source source, Level *level) {
    Game *game = memory_zeroed(1, sizeof *game);
    game->mode = level->mode;
    game->difficulty = setup.difficulty;
    game->source = source;
    game->seed = setup.seed;
    game->dice = rng_stream(setup.seed, STREAM_DICE, 0);
    game->wording = rng_stream(setup.seed, STREAM_WORDING, 0);
    game->hero.facing = EAST;
    floor_enter(game, level, rules_of(game)->classic_stats);
    rules_of(game)->equip(game);
    finish_step(game, true);
    return game;
}

static Level first_level(GameSetup setup) {
    if (setup.tutorial)
        return generate_tutorial_floor(1);
    if (setup.mode == MODE_ROOMS)
        return generate_rooms(setup.seed);
    if (setup.mode == MODE_EXPEDITION)
        return generate_floor(setup.seed, 1, setup.difficulty);
    return generate_cavern(setup.seed, setup.width > 0 ? setup.width : CAVERN_DEFAULT_WIDTH,
                           setup.height > 0 ? setup.height : CAVERN_DEFAULT_HEIGHT,
                           setup.difficulty);
}

Game *game_create(GameSetup setup) {
    Level level = first_level(setup);
    return create(setup, setup.tutorial ? SOURCE_TUTORIAL : SOURCE_GENERATED, &level);
}

Game *game_create_on(GameSetup setup, Level *level) {
    return create(setup, SOURCE_FILE, level);
}

Game *game_copy(const Game *game) {
    Game *copy = memory_duplicate(game, 1, sizeof *game);
    copy->grid = grid_copy(&game->grid);
    copy->rooms = (Rects){0};
    copy->monsters = (Monsters){0};
    copy->fires = (Fires){0};
    copy->view = (View){0};
    copy->scratch = (Scratch){0};
    ARRAY_ASSIGN(copy->rooms, game->rooms);
    ARRAY_ASSIGN(copy->monsters, game->monsters);
    ARRAY_ASSIGN(copy->fires, game->fires);
    ARRAY_ASSIGN(copy->scratch.sight, game->scratch.sight);
    view_assign(&copy->view, &game->view);
    return copy;
}

void game_destroy(Game *game) {
    if (!game)
        return;
    grid_free(&game->grid);
    view_free(&game->view);
    ARRAY_FREE(game->rooms);
    ARRAY_FREE(game->monsters);
    ARRAY_FREE(game->fires);
    ARRAY_FREE(game->scratch.sight);
    ARRAY_FREE(game->scratch.learned);
    ARRAY_FREE(game->scratch.monsters_before);
    ARRAY_FREE(game->scratch.fires_before);
    free(game);
}

void game_resume(Game *game) {
    View *view = &game->view;
    for (int i = 0; i < game->monsters.count; i++)
        if (monster_is_alive(&game->monsters.items[i]))
            grid_cell(&game->grid, game->monsters.items[i].at)->occupant = i + 1;
    for (int i = 0; i < view->width * view->height; i++)
        if (view->cells[i].seen == SEEN_NOW)
            view->cells[i].seen = SEEN_BEFORE;
    view->new_floor = true;
    observe_map(game, rules_of(game));
    observe_scene(game, rules_of(game));
}

static void begin_step(Game *game) {
    game->scratch.facts = (StepFacts){0};
    game->scratch.learned.count = 0;
    game->grid.edits.count = 0;
    game->view.events.count = 0;
    game->view.new_floor = false;
}

void game_step(Game *game, Command command) {
    if (game->state != STATE_PLAYING)
        return;
    const ModeRules *rules = rules_of(game);
    bool took_turn = false;
    begin_step(game);
    if (command.kind == COMMAND_QUIT)
        game->state = STATE_QUIT;
    else if (command.kind == COMMAND_GIVE_UP && rules->can_give_up)
        hero_die(game, "gave up");
    else
        took_turn = rules->act(game, command);
    game->turn += took_turn;
    finish_step(game, took_turn);
}

const View *game_view(const Game *game) {
    return &game->view;
}

void game_reveal(const Game *game, View *revealed) {
    observe_everything(game, rules_of(game), revealed, true);
}

void game_reveal_step(const Game *game, View *revealed) {
    observe_everything(game, rules_of(game), revealed, false);
}

Preview game_preview(Game *game, Command command) {
    if (!rules_of(game)->foresee)
        return (Preview){0};
    Preview preview = {.refusal = turn_refusal(game, command),
                       .forecast = turn_forecast(game, command)};
    if (command.kind == COMMAND_USE && !preview.refusal) {
        Aim aim = tool_aim(game, command);
        for (int i = 0; i < aim.cell_count; i++)
            if (view_cell(&game->view, aim.cells[i]).seen != SEEN_NEVER)
                preview.cells[preview.cell_count++] = aim.cells[i];
    }
    return preview;
}

bool game_slot_is_aimed(const Game *game, int slot) {
    return slot >= 0 && slot < game->hero.bag_count &&
           item_info(game->hero.bag[slot].kind)->reach > 0;
}
