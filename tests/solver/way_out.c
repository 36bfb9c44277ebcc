/* A way out is the latest, and is real. */
#include "solver/deaths.h"
#include "support/check.h"
#include "support/player.h"
#include "support/scenario.h"

#include <string.h>

static Inquest *held(Inquest *inquest) {
    assert_non_null(inquest);
    while (inquest_advance(inquest))
        continue;
    return inquest;
}

static bool puzzle_is_won_by_it(const Life *life, const WayOut *way_out) {
    Game *puzzle = way_out_pose(way_out, life->game);
    for (int i = 0; i < way_out->commands.count; i++)
        game_step(puzzle, way_out->commands.items[i]);
    bool won = game_view(puzzle)->state == STATE_WON;
    game_destroy(puzzle);
    return won;
}

TEST(each_that_is_claimed_works_in_the_real_game_and_as_a_puzzle) {
    int found[WELL_COUNT] = {0};
    for (int seed = 1; seed <= 24; seed++) {
        Well well = (Well)(seed % WELL_COUNT);
        Life life = life_play((GameSetup){.seed = (uint64_t)seed,
                                          .difficulty = DIFFICULTY_HARD,
                                          .well = well,
                                          .hero = (HeroKind)(seed / 2 % HERO_COUNT)},
                              BOT_BRAWLER);
        Inquest *inquest =
            inquest_is_due(&life.trail, life.game) ? held(inquest_create(&life.trail)) : NULL;
        if (inquest && inquest_finding(inquest)->found) {
            assert_true(way_out_works(&life, inquest_finding(inquest)));
            assert_true(puzzle_is_won_by_it(&life, inquest_finding(inquest)));
            found[well]++;
        }
        inquest_destroy(inquest);
        life_free(&life);
    }
    assert_between(found[WELL_VILLAGE], 5, 12);
    assert_between(found[WELL_DEEP], 5, 12);
}

static void expect_told(Run *run, const char *expected) {
    Inquest *inquest = held(run_inquest(run));
    char told[LINE_SIZE];
    way_out_tell(inquest_finding(inquest), told, sizeof told);
    assert_string_equal(told, expected);
    inquest_destroy(inquest);
    run_destroy(run);
}

static Run *after(const char *level, const char *keys) {
    Run *run = run_on_level(level);
    play_keys(run, keys);
    return run;
}

TEST(the_latest_turn_is_given) {
    expect_told(after("health = 1\nmap expedition\n@^\n.<", "d"),
                "There was a way out, 1 turn back.");
    expect_told(after("food = 9\nmap expedition\n@..<", "........."),
                "There was a way out, 3 turns back.");
}

/* The last food may be spent on the stairs that win, but in the Village Well on no others. */
TEST(stairs_are_no_way_out_for_one_who_would_starve_on_them) {
    Game *game = expedition("@..<\n");
    Trail trail = {0};
    game->world.is_last_floor = false;
    game->world.hero.food = 9;
    trail_begin(&trail, game);
    while (game->world.state == STATE_PLAYING) {
        game_step(game, (Command){.kind = COMMAND_WAIT});
        trail_follow(&trail, game, (Command){.kind = COMMAND_WAIT});
    }
    Inquest *inquest = held(inquest_create(&trail));
    assert_int_equal(inquest_finding(inquest)->turns_back, 4);
    inquest_destroy(inquest);
    trail_free(&trail);
}

TEST(nor_are_stairs_without_the_prize) {
    expect_told(after("food = 9\ngoal = prize\nmap expedition\n*@<", "........."),
                "There was a way out, 3 turns back.");
}

TEST(without_one_the_cause_is_named) {
    expect_told(after("food = 25\nmap expedition\n@.-<", "........................."),
                "There was no way out in the last 20 turns. The food spent before then decided "
                "it: 20 was left.");
    expect_told(after("health = 1\nmap expedition\n@N", "."),
                "There was no way out in the last turn on this floor. What was spent before "
                "then decided it: 1 health was left.");
}

TEST(a_gamble_is_no_way_out) {
    Run *run = after("health = 1\nattack = 99\nmap expedition\n@N<", ".");
    Inquest *inquest = held(run_inquest(run));
    assert_false(inquest_finding(inquest)->found);
    assert_true(inquest_finding(inquest)->certain);
    inquest_destroy(inquest);
    run_destroy(run);
}

TEST(only_a_death_in_an_expedition_has_an_inquest) {
    static const char *const cases[][2] = {{"map expedition\n@.<", ".x"},
                                           {"map expedition\n@.<", "dd"},
                                           {"food = 1\nmap cavern\nP.X", "."},
                                           {"food = 1\nmap puzzle\n@.<", "."}};
    for (int i = 0; i < COUNT_OF(cases); i++) {
        Run *run = after(cases[i][0], cases[i][1]);
        assert_int_not_equal(run_view(run)->state, STATE_PLAYING);
        assert_null(run_inquest(run));
        run_destroy(run);
    }
}

TEST(the_turns_before_a_save_are_searched_too) {
    Storage storage = {.save_path = home("run.save")};
    Error error;
    Run *run = run_on_level("food = 30\nmap expedition\n@........<");
    assert_true(run_keep(run, storage, &error));
    play_keys(run, "............................");
    run_destroy(run);
    run = continued_run(storage);
    play_keys(run, "..");
    expect_told(run, "There was a way out, 9 turns back.");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(each_that_is_claimed_works_in_the_real_game_and_as_a_puzzle),
        cmocka_unit_test(the_latest_turn_is_given),
        cmocka_unit_test(stairs_are_no_way_out_for_one_who_would_starve_on_them),
        cmocka_unit_test(nor_are_stairs_without_the_prize),
        cmocka_unit_test(without_one_the_cause_is_named),
        cmocka_unit_test(a_gamble_is_no_way_out),
        cmocka_unit_test(only_a_death_in_an_expedition_has_an_inquest),
        PLAYER_TEST(the_turns_before_a_save_are_searched_too),
    };
    return cmocka_run_group_tests(tests, NULL, scenario_free);
}
