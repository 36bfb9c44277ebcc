/* The engine's speed, in processor time so that other work on the machine counts for little. */
#include "bot/bot.h"
#include "bot/expedition/surroundings.h"
#include "engine/campaigns/campaign.h"
#include "engine/game.h"
#include "engine/game_state.h"
#include "engine/levels/generate.h"
#include "engine/rules/combat.h"
#include "engine/rules/turn.h"
#include "engine/step.h"

#include <stdio.h>
#include <time.h>

enum { GAMES = 60, REPLAYS = 5, FLOORS = 4500, CAVERN_TURNS = 100000 };
enum { POSITION_REPEATS = 10, CROWD_TURNS = 60 };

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

typedef struct {
    double seconds, positions;
    World next;
    uint64_t hashes;
} Probe;

static void probe_positions(Probe *probe, const World *world) {
    Command legal[MOST_COMMANDS];
    int count = turn_list_legal(world, false, legal);
    clock_t start = clock();
    for (int i = 0; i < count * POSITION_REPEATS; i++) {
        world_assign(&probe->next, world);
        world_step_rolled(&probe->next, legal[i % count], HIGHEST_ROLL);
        probe->hashes ^= world_hash(&probe->next);
    }
    probe->seconds += seconds_since(start);
    probe->positions += count * POSITION_REPEATS;
}

/* Copy, step and hash, wherever a monster is near in those games: on what a bot imagines, and on
 * the whole true floor. */
static void print_positions(const Commands played[GAMES]) {
    Probe imagined = {0}, whole = {0};
    Surroundings near = {0};
    for (int i = 0; i < GAMES; i += 4) {
        Game *game = new_expedition(i);
        for (int step = 0; step < played[i].count; step++) {
            if (surroundings_have_company(game_view(game))) {
                surroundings_imagine(&near, game_view(game));
                probe_positions(&imagined, &near.world);
                probe_positions(&whole, &game->world);
            }
            game_step(game, played[i].items[step]);
        }
        game_destroy(game);
    }
    printf("searched positions a second:     %.0f\n", imagined.positions / imagined.seconds);
    printf("the same on the whole floor:     %.0f\n", whole.positions / whole.seconds);
    world_free(&imagined.next);
    world_free(&whole.next);
    world_free(&near.world);
}

/* A square of zombies, with one in four cells taken, and the hero in a corner. */
static double crowd_turn_seconds(int monsters) {
    int side = 2;
    while (side * side < 4 * monsters)
        side += 2;
    Level level = {.grid = grid_create(side + 2, side, TERRAIN_FLOOR)};
    for (int i = 0; i < monsters; i++)
        level_add_monster(&level, MONSTER_ZOMBIE,
                          (Point){3 + 2 * (i % (side / 2)), 1 + 2 * (i / (side / 2))});
    Game *game = game_create_on((GameSetup){0}, &level);
    clock_t start = clock();
    for (int turn = 0; turn < CROWD_TURNS; turn++)
        game_step(game, (Command){.kind = COMMAND_WAIT});
    double seconds = seconds_since(start) / game_view(game)->turn;
    game_destroy(game);
    return seconds;
}

static double floors_a_second(Well well) {
    const Campaign *campaign = campaign_of_setup(&(GameSetup){.well = well});
    clock_t start = clock();
    for (int i = 0; i < FLOORS; i++) {
        Level level = generate_floor((GameSetup){.seed = (uint64_t)i, .well = well},
                                     campaign->floors[i % campaign->floor_count].place);
        level_free(&level);
    }
    return FLOORS / seconds_since(start);
}

/* A random walk. Only the turns are timed, not the making of a new cavern after each death. */
static double cavern_turn_seconds(int width, int height) {
    double seconds = 0;
    int turns = 0;
    for (Rng rng = {1}; turns < CAVERN_TURNS;) {
        Game *game = game_create((GameSetup){
            .mode = MODE_CAVERN, .seed = rng_next(&rng), .width = width, .height = height});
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
    print_positions(played);
    printf("floors generated a second:       %.0f\n", floors_a_second(WELL_VILLAGE));
    printf("the same in the Deep Well:       %.0f\n", floors_a_second(WELL_DEEP));
    double small = cavern_turn_seconds(24, 16);
    double large = cavern_turn_seconds(1000, 1000);
    printf("cavern turn, 1000x1000/24x16:    %.2f (%.2f us over %.2f us)\n", large / small,
           large * 1e6, small * 1e6);
    double few = crowd_turn_seconds(20000);
    double many = crowd_turn_seconds(100000);
    printf("turn, 100,000/20,000 monsters:   %.2f (%.2f ms over %.2f ms)\n", many / few, many * 1e3,
           few * 1e3);
    for (int i = 0; i < GAMES; i++)
        ARRAY_FREE(played[i]);
    return 0;
}
