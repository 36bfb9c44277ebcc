/* The vow ladder in New game and at a run's end, and what each hero is told. */
#include "ui/driver.h"

#include "engine/game_state.h"
#include "support/arrival.h"

static void win(HeroKind hero, int vows) {
    GameSetup setup = {.hero = hero, .vows = vows_first(vows), .seed = 1};
    driver_open((WindowOptions){
        .run = run_create_for(arrival_game_before_win(setup)), .width = 1280, .height = 720});
    driver_type("d");
    driver_wait(3000);
    driver_type(ESCAPE); /* the finale */
    assert_int_equal(driver_view()->state, STATE_WON);
}

static void start_with_vows(int presses) {
    for (int i = 0; i < presses; i++)
        driver_choose("Vows");
    driver_choose("Start");
}

TEST(no_vow_is_on_offer_before_a_win) {
    driver_open_title();
    driver_choose("New game");
    assert_shows("After a win");
    driver_choose("Start");
    assert_int_equal(driver_view()->vows, 0);
}

TEST(a_win_names_the_next_vow_and_offers_it_at_once) {
    win(HERO_MASON, 1);
    assert_shows("opens a vow to the mason");
    assert_shows("2. Thrift");
    driver_choose("Take the next vow");
    assert_int_equal(driver_view()->vows, vows_first(2));
    assert_int_equal(driver_view()->hero.kind, HERO_MASON);
    assert_int_equal(driver_view()->turn, 0);
}

TEST(the_top_of_the_ladder_opens_nothing) {
    win(HERO_MASON, VOW_COUNT);
    assert_hides("opens a vow");
    assert_hides("Take the next vow");
    driver_choose("Another game");
    assert_int_equal(driver_view()->vows, vows_first(VOW_COUNT));
}

TEST(new_game_offers_as_many_as_are_open) {
    static const int taken[] = {0, 1, 2, 0};
    win(HERO_ACROBAT, 1);
    for (int presses = 0; presses < COUNT_OF(taken); presses++) {
        driver_open_title();
        driver_choose("New game");
        start_with_vows(presses);
        assert_int_equal(driver_view()->vows, vows_first(taken[presses]));
    }
}

TEST(vows_do_not_pass_to_another_hero_or_well) {
    static const char *const rows[] = {"Hero", "Well", "Mode"};
    win(HERO_ACROBAT, 0);
    for (int i = 0; i < COUNT_OF(rows); i++) {
        driver_open_title();
        driver_choose("New game");
        driver_choose("Vows");
        assert_shows("1 of 1");
        driver_choose(rows[i]);
        driver_choose("Start");
        assert_int_equal(driver_view()->vows, 0);
    }
}

TEST(each_hero_has_a_reason_and_an_ending_of_their_own) {
    for (HeroKind hero = HERO_ACROBAT; hero < HERO_COUNT; hero++) {
        const HeroTale *tale = &deep_story.tales[hero];
        driver_open((WindowOptions){.width = 1280, .height = 720});
        driver_choose("New game");
        for (HeroKind passed = HERO_ACROBAT; passed < hero; passed++)
            driver_choose("Hero");
        driver_choose("Start");
        assert_shows(tale->reason.title);
        win(hero, 0);
        assert_shows(tale->ending.title);
        assert_non_null(strstr(driver_view()->ending, tale->ending.text));
    }
}

TEST(a_note_of_the_deep_well_stays_in_the_journal) {
    int last = deep_story.note_count - 1;
    Game *game = arrival_game_before_win((GameSetup){.seed = 1});
    game->world.hero.notes = 1 << last;
    game_resume(game);
    driver_open((WindowOptions){.run = run_create_for(game)});
    driver_type(".");
    driver_open_title();
    driver_choose("Codex");
    driver_choose("Journal");
    driver_type("w");
    assert_shows(deep_story.notes[last].title);
    assert_hides("Look in");
}

TEST(a_missing_page_says_which_region_has_it) {
    driver_open_game((GameSetup){.well = WELL_DEEP, .seed = 1});
    driver_type("jw");
    assert_shows("Look in the kilns");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        DRIVER_TEST(no_vow_is_on_offer_before_a_win),
        DRIVER_TEST(a_win_names_the_next_vow_and_offers_it_at_once),
        DRIVER_TEST(the_top_of_the_ladder_opens_nothing),
        DRIVER_TEST(new_game_offers_as_many_as_are_open),
        DRIVER_TEST(vows_do_not_pass_to_another_hero_or_well),
        DRIVER_TEST(each_hero_has_a_reason_and_an_ending_of_their_own),
        DRIVER_TEST(a_note_of_the_deep_well_stays_in_the_journal),
        DRIVER_TEST(a_missing_page_says_which_region_has_it),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
