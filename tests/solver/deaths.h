/* Plays a bot to its death, and proves a way out on the game that was really played. */
#pragma once

#include "bot/bot.h"
#include "engine/game_state.h"
#include "engine/rules/turn.h"
#include "solver/way_out.h"

typedef struct {
    GameSetup setup;
    Game *game;
    Trail trail;
    Commands played; /* every one, from the start */
} Life;

static inline Life life_play(GameSetup setup, BotKind kind) {
    Life life = {.setup = setup, .game = game_create(setup)};
    Bot *bot = bot_create(kind);
    const View *view = game_view(life.game);
    trail_begin(&life.trail, life.game);
    while (view->state == STATE_PLAYING && life.played.count < bot_turn_cap(view)) {
        Command command = bot_choose(bot, view);
        game_step(life.game, command);
        trail_follow(&life.trail, life.game, command);
        ARRAY_PUSH(life.played, command);
    }
    bot_destroy(bot);
    return life;
}

static inline void life_free(Life *life) {
    game_destroy(life->game);
    trail_free(&life->trail);
    ARRAY_FREE(life->played);
}

/* From the seed, with the real dice and floors, and nothing of the trail or the puzzle's rules. */
static inline bool way_out_works(const Life *life, const WayOut *way_out) {
    Game *game = game_create(life->setup);
    const View *view = game_view(game);
    for (int i = 0; view->turn < way_out->position.turn; i++)
        game_step(game, life->played.items[i]);
    int depth = view->depth;
    bool gambled = false;
    for (int i = 0; i < way_out->commands.count; i++) {
        gambled |= turn_could_miss(&game->world, way_out->commands.items[i]);
        game_step(game, way_out->commands.items[i]);
    }
    bool outlived = view->turn >= game_view(life->game)->turn + WAY_OUT_TURNS_PAST;
    bool works = !gambled && view->state != STATE_DEAD &&
                 (outlived || view->depth > depth || view->state == STATE_WON);
    game_destroy(game);
    return works;
}
