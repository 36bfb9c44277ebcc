/* Saves and recordings that are dropped on the window, and the links that a page makes. */
#include "store/runs/link.h"
#include "store/runs/saved_runs.h"
#include "ui/driver.h"

#define GAME "stepwell --headless --hero mason --seed 7 "

static void assert_saved_turns(int count, int total) {
    SavedRuns saves = saved_runs_list();
    assert_int_equal(saves.count, count);
    for (int i = 0; i < saves.count; i++)
        total -= saves.items[i].summary.turn;
    assert_int_equal(total, 0);
    ARRAY_FREE(saves);
}

TEST(a_dropped_save_is_continued_as_a_copy) {
    shell_output(GAME "--keys ds --save run.txt && cp run.txt before");
    driver_open_title();
    driver_drop(driver_path("run.txt").text);
    driver_type("a");
    assert_int_equal(driver_view()->turn, 3);
    driver_close();
    assert_saved_turns(1, 3);
    shell_output("cmp run.txt before");
}

TEST(an_older_save_of_the_run_being_played_replaces_nothing) {
    shell_output(GAME "--keys ds --save old.save");
    driver_open_title();
    driver_drop(driver_path("old.save").text);
    driver_type("awd");
    driver_drop(driver_path("old.save").text);
    assert_int_equal(driver_view()->turn, 2);
    assert_shows("already been played");
    driver_close();
    assert_saved_turns(2, 5 + 2);
}

TEST(a_dropped_recording_is_shown) {
    shell_output(GAME "--keys dsa --record run");
    driver_open_title();
    driver_drop(driver_path("run").text);
    assert_shows("Replay");
    driver_close();
    assert_saved_turns(0, 0);
}

TEST(a_damaged_save_is_refused_and_left_as_it_is) {
    shell_output(GAME "--save whole && head -c 900 whole >half && cp half before");
    driver_open_title();
    driver_drop(driver_path("half").text);
    assert_shows("That run cannot be continued");
    assert_saved_turns(0, 0);
    shell_output("cmp half before");
}

static LinkFields link_of(GameSetup setup) {
    Run *run = run_create(setup);
    Summary summary = run_summary(run);
    run_destroy(run);
    return link_of_run(&summary);
}

TEST(a_link_holds_the_options_that_differ_from_the_default) {
    GameSetup deep = {.seed = 7, .well = WELL_DEEP, .hero = HERO_MASON, .vows = vows_first(2)};
    assert_string_equal(link_of(deep).text, "seed=7&hero=mason&vows=2");
    assert_string_equal(link_of((GameSetup){.difficulty = DIFFICULTY_HARD}).text,
                        "seed=0&difficulty=hard");
    assert_string_equal(link_of((GameSetup){.mode = MODE_ROOMS}).text, "seed=0&mode=rooms");
    assert_string_equal(link_of((GameSetup){.tutorial = true}).text, "");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        DRIVER_TEST(a_dropped_save_is_continued_as_a_copy),
        DRIVER_TEST(an_older_save_of_the_run_being_played_replaces_nothing),
        DRIVER_TEST(a_dropped_recording_is_shown),
        DRIVER_TEST(a_damaged_save_is_refused_and_left_as_it_is),
        cmocka_unit_test(a_link_holds_the_options_that_differ_from_the_default),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
