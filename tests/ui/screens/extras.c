/* Cavern's extras in the window. */
#include "ui/driver.h"

static void open_new_cavern(void) {
    driver_open_title();
    driver_choose("New game");
    driver_choose("Mode");
}

TEST(each_box_is_ticked_by_key_click_or_pad) {
    open_new_cavern();
    driver_resize(640, 480);
    driver_choose("Tougher enemies");
    driver_click_text("Roaming enemies");
    driver_choose_by_pad("Five caverns");
    driver_choose("Notes");
    driver_click_text("Start");
    assert_int_equal(driver_view()->extras, ALL_EXTRAS);
    assert_shows("Through the hill");
}

TEST(a_second_click_clears_a_box) {
    open_new_cavern();
    driver_click_text("Roaming enemies");
    driver_click_text("Roaming enemies");
    driver_click_text("Start");
    assert_int_equal(driver_view()->extras, 0);
}

TEST(the_panel_counts_caverns_and_notes_only_where_there_are_any) {
    driver_open_game((GameSetup){.mode = MODE_CAVERN, .extras = ALL_EXTRAS});
    assert_shows("Cavern 1 of 5");
    assert_shows("Notes 0 of 5");
    driver_open_game((GameSetup){.mode = MODE_CAVERN});
    assert_hides("Cavern 1 of");
    assert_hides("Notes 0 of");
}

TEST(the_help_has_the_quest_and_the_extras) {
    driver_open_title();
    driver_type("?");
    driver_choose("Cavern");
    assert_shows("Cross the cavern");
    driver_type("s");
    assert_shows("Roaming enemies");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        DRIVER_TEST(each_box_is_ticked_by_key_click_or_pad),
        DRIVER_TEST(a_second_click_clears_a_box),
        DRIVER_TEST(the_panel_counts_caverns_and_notes_only_where_there_are_any),
        DRIVER_TEST(the_help_has_the_quest_and_the_extras),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
