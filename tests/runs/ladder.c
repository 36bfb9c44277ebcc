/* A win opens the next vow for its hero, and vows raise the score. */
#include "store/runs/ladder.h"
#include "store/codecs/score.h"
#include "support/arrival.h"
#include "support/check.h"
#include "support/player.h"

static Run *about_to_win(HeroKind hero, int vows) {
    static uint64_t seed;
    GameSetup setup = {.hero = hero, .vows = vows_first(vows), .seed = ++seed};
    Run *run = run_create_for(arrival_game_before_win(setup));
    Error error;
    assert_true(run_keep(run, (Storage){.player_folder = true}, &error));
    return run;
}

static void finish(Run *run, const char *keys, State expected) {
    play_keys(run, keys);
    assert_int_equal(run_view(run)->state, expected);
    assert_string_equal(next_warning(run), "");
    run_destroy(run);
}

static void win(HeroKind hero, int vows) {
    finish(about_to_win(hero, vows), "d", STATE_WON);
}

TEST(each_win_opens_one_more_for_that_hero_alone) {
    for (int vows = 0; vows < VOW_COUNT; vows++) {
        assert_int_equal(ladder_height(HERO_MASON), vows);
        win(HERO_MASON, vows);
    }
    win(HERO_MASON, VOW_COUNT);
    assert_int_equal(ladder_height(HERO_MASON), VOW_COUNT);
    assert_int_equal(ladder_height(HERO_ACROBAT), 0);
}

TEST(a_win_under_unearned_vows_counts_and_a_lesser_one_closes_nothing) {
    win(HERO_CHARMER, 4);
    win(HERO_CHARMER, 0);
    assert_int_equal(ladder_height(HERO_CHARMER), 5);
    Summaries runs = whole_history();
    assert_int_equal(runs.count, 2);
    assert_true(summary_is_ranked(&runs.items[0]) && summary_is_ranked(&runs.items[1]));
    ARRAY_FREE(runs);
}

TEST(only_the_players_own_win_in_a_generated_deep_well_opens_one) {
    finish(about_to_win(HERO_MASON, 0), "x", STATE_DEAD);
    finish(about_to_win(HERO_MASON, 0), "`d", STATE_WON);
    assert_int_equal(ladder_height(HERO_MASON), 0);
    Summary won = {.state = STATE_WON, .well = WELL_DEEP, .marks.has[MARK_HINT] = true};
    Summary others[] = {won, won, won};
    others[0].marks.has[MARK_BOT] = true;
    others[1].source = SOURCE_FILE;
    others[2].well = WELL_VILLAGE;
    assert_int_equal(ladder_opened_by(&won), 1);
    for (int i = 0; i < COUNT_OF(others); i++)
        assert_int_equal(ladder_opened_by(&others[i]), 0);
}

TEST(a_vow_that_cannot_be_written_is_opened_when_the_run_is_continued) {
    Run *run = about_to_win(HERO_MASON, 0);
    shell_output("mkdir -p " PLAYER_FOLDER " && touch " PLAYER_FOLDER "/vows");
    run_key(run, 'd');
    assert_contains(next_warning(run), "vows");
    run_destroy(run);
    assert_int_equal(ladder_height(HERO_MASON), 0);
    shell_output("rm " PLAYER_FOLDER "/vows");
    finish(continued_run((Storage){.player_folder = true}), "", STATE_WON);
    assert_int_equal(ladder_height(HERO_MASON), 1);
}

TEST(each_vow_adds_a_tenth_to_the_score) {
    Summary run = {.state = STATE_WON, .well = WELL_DEEP, .depth = 1};
    int plain = score_of(&run);
    run.vows = vows_first(3);
    assert_int_equal(score_of(&run), plain * 13 / 10);
    assert_true(plain > 0);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        PLAYER_TEST(each_win_opens_one_more_for_that_hero_alone),
        PLAYER_TEST(a_win_under_unearned_vows_counts_and_a_lesser_one_closes_nothing),
        PLAYER_TEST(only_the_players_own_win_in_a_generated_deep_well_opens_one),
        PLAYER_TEST(a_vow_that_cannot_be_written_is_opened_when_the_run_is_continued),
        cmocka_unit_test(each_vow_adds_a_tenth_to_the_score),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
