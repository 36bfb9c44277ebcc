#include "solver/trail.h"

#include "engine/game_state.h"
#include "engine/step.h"

#include <string.h>

/* A larger world would slow every turn and save, and could not be searched far. */
enum { MOST_BYTES_FOLLOWED = 256 * 1024 };

static bool is_puzzle(const Game *game) {
    return game->source == SOURCE_PUZZLE;
}

void trail_begin(Trail *trail, const Game *game) {
    const World *world = &game->world;
    trail->kept = is_puzzle(game) || (mode_rules(world->mode)->has_forecasts &&
                                      world_size(world) <= MOST_BYTES_FOLLOWED);
    trail->commands.count = 0;
    if (trail->kept)
        world_assign(&trail->origin, world);
}

void trail_follow(Trail *trail, const Game *game, Command command) {
    Commands *commands = &trail->commands;
    if (game->view.new_floor)
        trail_begin(trail, game);
    if (!trail->kept || game->world.turn == trail->origin.turn + commands->count)
        return;
    if (commands->count >= (is_puzzle(game) ? TRAIL_MOST_TURNS : TRAIL_TURNS)) {
        world_step(&trail->origin, commands->items[0]);
        memmove(commands->items, commands->items + 1, (size_t)--commands->count * sizeof command);
    }
    ARRAY_PUSH(*commands, command);
}

void trail_position(const Trail *trail, int commands, World *position) {
    world_assign(position, &trail->origin);
    for (int i = 0; i < commands && position->state == STATE_PLAYING; i++)
        world_step(position, trail->commands.items[i]);
}

/* Not by hash: a save leaves out what no rule reads, such as the cells past an intent's end. */
static bool leads_to(const Trail *trail, const Game *game) {
    const World *now = &game->world;
    World end = {0};
    trail_position(trail, trail->commands.count, &end);
    bool leads = end.turn == now->turn && end.turn == trail->origin.turn + trail->commands.count &&
                 end.dice.state == now->dice.state && point_equal(end.hero.at, now->hero.at) &&
                 end.hero.health == now->hero.health && end.hero.food == now->hero.food &&
                 end.grid.width == now->grid.width && end.grid.height == now->grid.height &&
                 memcmp(end.grid.cells, now->grid.cells,
                        (size_t)now->grid.width * (size_t)now->grid.height * sizeof(Cell)) == 0;
    world_free(&end);
    return leads;
}

void trail_resume(Trail *trail, const Game *game) {
    if (trail->kept)
        game_resume_world(game, &trail->origin);
    if (!trail->kept || !leads_to(trail, game))
        trail_begin(trail, game);
}

void trail_go_back(Trail *trail, Game *game, int commands) {
    World position = {0};
    trail_position(trail, commands, &position);
    trail->commands.count = commands;
    game_rewind(game, &position);
    world_free(&position);
}

Trail trail_copy(const Trail *trail) {
    Trail copy = {.kept = trail->kept};
    if (trail->kept)
        world_assign(&copy.origin, &trail->origin);
    ARRAY_ASSIGN(copy.commands, trail->commands);
    return copy;
}

void trail_free(Trail *trail) {
    world_free(&trail->origin);
    ARRAY_FREE(trail->commands);
    trail->kept = false;
}
