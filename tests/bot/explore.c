/* Exploring, key after key, in generated games of every mode. */
#include "bot/bot.h"
#include "bot/walk.h"
#include "engine/game.h"
#include "support/check.h"

enum { SEEDS = 1000, TURNS_A_GAME = 300, MOST_RETURNS = 3, MOST_STANDS = 512 };

/* What the hero has to show for the turns so far. */
static int gains_of(const View *view) {
    int gains = view->depth * 10000 + view->hero.gold;
    for (int i = 0; i < view->width * view->height; i++)
        gains +=
            (view->cells[i].seen != SEEN_NEVER) * 2 - (view->cells[i].item != ITEM_NONE) -
            (view->cells[i].terrain == TERRAIN_FOOD || view->cells[i].terrain == TERRAIN_HEALTH);
    return gains;
}

typedef struct {
    int gains;
    int count;
    Point cells[MOST_STANDS]; /* stepped onto since the last gain */
} Trail;

static void check_step(Trail *trail, const View *view) {
    if (gains_of(view) != trail->gains)
        *trail = (Trail){.gains = gains_of(view)};
    int returns = 0;
    for (int i = 0; i < trail->count; i++)
        returns += point_equal(trail->cells[i], view->hero.at);
    if (trail->count == MOST_STANDS || returns > MOST_RETURNS)
        fail_msg("%s, seed %d: it gets nowhere on turn %d", mode_names[view->mode], (int)view->seed,
                 view->turn);
    trail->cells[trail->count++] = view->hero.at;
}

/* Returns the turns that it took. */
static int press_explore(Game *game, Trail *trail) {
    const View *view = game_view(game);
    Walk *walk = walk_explore(view);
    int turns = 0;
    for (Command command; walk_next(walk, view, &command); turns++) {
        int health = view->hero.health;
        int turn = view->turn;
        game_step(game, command);
        assert_int_equal(view->turn, turn + 1);
        assert_true(view->mode == MODE_CAVERN || view->hero.health >= health);
        if (command.kind != COMMAND_WAIT || view->mode != MODE_ROOMS) /* where a turn is free */
            check_step(trail, view);
    }
    assert_true(turns > 0 || walk_stop_reason(walk)[0] != '\0');
    walk_destroy(walk);
    return turns;
}

/* Where exploring stops for good, a bot plays a few turns in the player's place. */
static int explore_game(GameSetup setup) {
    Game *game = game_create(setup);
    Bot *bot = bot_create(setup.mode == MODE_EXPEDITION ? BOT_BRAWLER : BOT_CAREFUL);
    const View *view = game_view(game);
    Trail trail = {0};
    int explored = 0;
    while (view->state == STATE_PLAYING && view->turn < TURNS_A_GAME) {
        int turns = press_explore(game, &trail);
        for (int help = 0; turns == 0 && help < 3 && view->state == STATE_PLAYING; help++) {
            game_step(game, bot_choose(bot, view));
            trail.count = 0;
        }
        explored += turns;
    }
    bot_destroy(bot);
    game_destroy(game);
    return explored;
}

TEST(it_makes_progress_or_says_why_not_and_takes_no_turn) {
    for (Mode mode = 0; mode < MODE_COUNT; mode++) {
        int explored = 0;
        for (uint64_t seed = 1; seed <= SEEDS; seed++)
            explored += explore_game(
                (GameSetup){.mode = mode,
                            .seed = seed,
                            .extras = mode == MODE_CAVERN && seed % 2 ? ALL_EXTRAS : 0,
                            .difficulty = seed % 5 ? DIFFICULTY_NORMAL : DIFFICULTY_HARD});
        assert_true(explored > 50 * SEEDS);
    }
}

TEST(so_it_does_in_the_deep_well) {
    int explored = 0;
    for (uint64_t seed = 1; seed <= SEEDS; seed++)
        explored += explore_game(
            (GameSetup){.well = WELL_DEEP,
                        .seed = seed,
                        .hero = (HeroKind)(HERO_ACROBAT + seed % (HERO_COUNT - HERO_ACROBAT))});
    assert_true(explored > 10 * SEEDS);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(it_makes_progress_or_says_why_not_and_takes_no_turn),
        cmocka_unit_test(so_it_does_in_the_deep_well),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
