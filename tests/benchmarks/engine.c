/* The engine's speed, in processor time so that other work on the machine counts for little. */
#include "bot/bot.h"
#include "engine/campaigns/campaign.h"
#include "engine/game.h"
#include "engine/levels/generate.h"

#include <stdio.h>
#include <time.h>

enum { GAMES = 60, REPLAYS = 5, FLOORS = 4500, CAVERN_TURNS = 100000 };

typedef ARRAY(Command) Commands;

static double seconds_since(clock_t start) {
    return (double)(clock() - start) / CLOCKS_PER_SEC;
}

static Game *new_expedition(int index) {
    return game_create((GameSetup){.mode = MODE_EXPEDITION, .seed = (uint64_t)index + 1});
}

static double games_a_second(Commands played[GAMES]) {
    clock_t start = clock();
    for (int i = 0; i < GAMES; i++) {
        Game *game = new_expedition(i);
        Bot *bot = bot_create(BOT_CAREFUL);
        const View *view = game_view(game);
        while (view->state == STATE_PLAYING && played[i].count < bot_turn_cap(view)) {
            Command command = bot_choose(bot, view);
            ARRAY_PUSH(played[i], command);
            game_step(game, command);
        }
        bot_destroy(bot);
        game_destroy(game);
    }
    return GAMES / seconds_since(start);
}

/* The bot's games again without the bot. Making each floor counts too. */
static double turns_a_second(const Commands played[GAMES]) {
    double turns = 0;
    clock_t start = clock();
    for (int i = 0; i < GAMES * REPLAYS; i++) {
        Game *game = new_expedition(i % GAMES);
        for (int step = 0; step < played[i % GAMES].count; step++)
            game_step(game, played[i % GAMES].items[step]);
        turns += game_view(game)->turn;
        game_destroy(game);
    }
    return turns / seconds_since(start);
}

static double floors_a_second(void) {
    clock_t start = clock();
    for (int i = 0; i < FLOORS; i++) {
        Level level =
            generate_floor((GameSetup){.seed = (uint64_t)i, .difficulty = DIFFICULTY_NORMAL},
                           (FloorPlace){.depth = i % village_well.floor_count + 1});
        level_free(&level);
    }
    return FLOORS / seconds_since(start);
}

/* A random walk. Only the turns are timed, not the making of a new cavern after each death. */
static double cavern_turn_seconds(int side) {
    double seconds = 0;
    int turns = 0;
    for (Rng rng = {1}; turns < CAVERN_TURNS;) {
        Game *game = game_create((GameSetup){
            .mode = MODE_CAVERN, .seed = rng_next(&rng), .width = side, .height = side});
        clock_t start = clock();
        while (game_view(game)->state == STATE_PLAYING)
            game_step(game, command_move((Direction)rng_range(&rng, NORTH, WEST)));
        seconds += seconds_since(start);
        turns += game_view(game)->turn;
        game_destroy(game);
    }
    return seconds / turns;
}

int main(void) {
    Commands played[GAMES] = {0};
    printf("careful games a second:          %.1f\n", games_a_second(played));
    printf("Expedition turns a second:       %.0f\n", turns_a_second(played));
    printf("floors generated a second:       %.0f\n", floors_a_second());
    double small = cavern_turn_seconds(100);
    double large = cavern_turn_seconds(1000);
    printf("cavern turn, 1000x1000/100x100:  %.2f (%.2f us over %.2f us)\n", large / small,
           large * 1e6, small * 1e6);
    for (int i = 0; i < GAMES; i++)
        ARRAY_FREE(played[i]);
    return 0;
}
