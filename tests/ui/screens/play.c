#include "ui/driver.h"

#define CORRIDOR "map cavern\nwwwwwwwwww\nwP.......X\nwwwwwwwwww\n"

static int hero_x(void) {
    return driver_view()->hero.at.x;
}

TEST(keys_and_arrows_move_the_hero_and_the_status_follows) {
    driver_open_level(CORRIDOR);
    assert_shows("Find the exit");
    driver_type("dd");
    assert_hides("Find the exit");
    driver_key(SDL_SCANCODE_LEFT);
    assert_int_equal(hero_x(), 2);
    assert_shows("Health: 10, Food: 61");
}

TEST(any_key_clears_the_notification_without_a_turn) {
    for (const char *key = "zm"; *key; key++) {
        driver_open_level("3X9 h1,0 p1,1 z1,8\n");
        driver_type("d");
        assert_shows("Hero picked up potion");
        driver_type((char[]){*key, '\0'});
        assert_hides("Hero picked up potion");
        assert_int_equal(driver_view()->turn, 1);
    }
}

TEST(a_held_key_stops_short_of_harm) {
    static const struct {
        const char *level;
        int stops_at;
    } cases[] = {
        {"map cavern\nP....E..X\n", 4},
        {"map cavern\nP.T.....X\n", 2}, /* hidden, so it stops once hurt */
        {"map cavern\nP.......X\n", 7},
        {"map expedition\n@....^..<\n", 4},
    };
    for (int i = 0; i < COUNT_OF(cases); i++) {
        driver_open_level(cases[i].level);
        driver_hold(SDL_SCANCODE_D, 12);
        assert_int_equal(hero_x(), cases[i].stops_at);
        driver_type("d");
        assert_int_equal(hero_x(), cases[i].stops_at + 1);
    }
}

TEST(a_held_key_neither_starts_a_fight_nor_breaks_an_item) {
    driver_open_level("1X12 h0,0 A0,4 z0,11\n");
    driver_hold(SDL_SCANCODE_D, 12);
    assert_int_equal(driver_view()->turn, 3);
    driver_open_level("1X12 h0,0 w0,1 w0,2 w0,3 w0,4 w0,5 W0,7 z0,11\n");
    driver_hold(SDL_SCANCODE_D, 12);
    assert_int_equal(driver_view()->turn, 6);
}

TEST(a_held_key_does_not_starve_the_hero) {
    driver_open_level(CORRIDOR);
    driver_hold(SDL_SCANCODE_W, 10);
    assert_int_equal(driver_view()->turn, 1);
    driver_hold(SDL_SCANCODE_SPACE, 100);
    assert_int_equal(driver_view()->hero.food, 10);
}

TEST(a_fatal_move_is_asked_about_and_the_first_answer_is_safe) {
    driver_open_level("map expedition\n@^^^^^^^^^^^^.<\n");
    for (int i = 0; i < 12 && !driver_view()->forecast[EAST].fatal; i++)
        driver_type("d");
    int turn = driver_view()->turn;
    driver_type("d");
    assert_shows("This could end the run");
    assert_shows("a potion");
    driver_type("\n");
    assert_int_equal(driver_view()->turn, turn);
    driver_type("d");
    driver_choose("Risk it");
    assert_int_equal(driver_view()->state, STATE_DEAD);
}

TEST(nothing_is_asked_when_every_move_is_fatal) {
    driver_open_level("map expedition\n@..<\n");
    driver_hold(SDL_SCANCODE_SPACE, driver_view()->hero.food);
    while (driver_view()->hero.food > 1)
        driver_type(" ");
    driver_type("d");
    assert_int_equal(driver_view()->state, STATE_DEAD);
}

TEST(explore_walks_on_by_itself_and_any_key_stops_it) {
    driver_open_level("map cavern\nP...................X\n");
    driver_type("e");
    driver_wait(200);
    driver_type("a");
    int stopped_at = hero_x();
    assert_between(stopped_at, 2, 6);
    driver_wait(1000);
    assert_int_equal(hero_x(), stopped_at);
}

TEST(a_key_during_a_cavern_fight_only_skips_it) {
    driver_open_level("map cavern\nPE..X\n");
    driver_type("dd");
    assert_int_equal(driver_view()->turn, 1);
    driver_type("d");
    assert_int_equal(driver_view()->turn, 2);
}

TEST(clicks_wait_step_and_travel) {
    driver_open_level("3X9 h1,0 z0,8\n");
    Point start = driver_view()->hero.at;
    driver_click(driver_cell_pixel(start), SDL_BUTTON_LEFT);
    assert_int_equal(driver_view()->turn, 1);
    driver_click(driver_cell_pixel(point_step(start, EAST)), SDL_BUTTON_LEFT);
    assert_int_equal(hero_x(), start.x + 1);
    driver_wait(200);
    driver_click(driver_cell_pixel(point_ahead(start, EAST, 6)), SDL_BUTTON_LEFT);
    driver_wait(1000);
    assert_int_equal(hero_x(), start.x + 6);
    driver_click_text("Wait");
    assert_int_equal(driver_view()->turn, 8);
}

TEST(a_click_in_the_dark_walks_as_far_as_is_known) {
    driver_open_level(CORRIDOR);
    driver_click(driver_cell_pixel((Point){7, 1}), SDL_BUTTON_LEFT);
    driver_wait(1000);
    assert_int_equal(hero_x(), 3);
}

TEST(look_describes_a_monster_and_travels_to_its_cursor) {
    driver_open_level("3X9 h1,0 A0,7 z2,8\n");
    int start = hero_x();
    driver_type("f");
    assert_shows("Go there");
    assert_shows("quator");
    driver_type(ESCAPE "faaaa");
    assert_int_equal(driver_view()->turn, 0);
    driver_type("\n");
    driver_wait(1000);
    assert_int_equal(hero_x(), start + 3);
}

TEST(escape_closes_the_map_before_it_opens_the_menu) {
    driver_open_level(CORRIDOR);
    driver_type("m");
    assert_shows("Close map");
    driver_type(ESCAPE);
    assert_shows("Explore");
    assert_hides("Close map");
    driver_type(ESCAPE);
    assert_shows("Resume");
}

TEST(a_hint_takes_no_turn_and_unranks_the_run) {
    driver_open_level(CORRIDOR);
    driver_type("h");
    assert_shows("the bot would step east");
    assert_int_equal(driver_view()->turn, 0);
    driver_type("x");
    driver_key(SDL_SCANCODE_DOWN);
    driver_type("\n");
    driver_wait(2000);
    assert_shows("Not ranked: hint");
}

TEST(quit_asks_first_and_its_first_offer_keeps_the_run) {
    driver_open_level(CORRIDOR);
    driver_type("dq" ESCAPE);
    assert_int_equal(driver_view()->state, STATE_PLAYING);
    driver_type("q\n");
    assert_false(app_is_open(driver_app()));
    assert_string_equal(driver_endings(), "");
    driver_open_title();
    driver_type("\n");
    assert_int_equal(hero_x(), 2);
}

TEST(the_ending_is_shown_and_printed_once) {
    driver_open_level("1X4 h0,0 w0,1 z0,2\n");
    driver_type("ddddd");
    driver_wait(2000);
    assert_shows("Gold: 0");
    assert_shows("common weapon (attack");
    driver_type(ESCAPE);
    assert_hides("Another game");
    driver_type(ESCAPE);
    assert_string_equal(driver_endings(), driver_view()->ending);
    driver_choose("Copy the result");
    char *copied = SDL_GetClipboardText();
    assert_contains(copied, "seed 1");
    SDL_free(copied);
    driver_choose("The same seed again");
    assert_int_equal(driver_view()->turn, 0);
    assert_int_equal(driver_view()->seed, 1);
}

TEST(keys_drummed_past_a_death_do_not_start_another_game) {
    driver_open_level(CORRIDOR);
    driver_hold(SDL_SCANCODE_SPACE, 53);
    for (int i = 0; i < 20; i++) {
        driver_type(" ");
        driver_wait(150);
    }
    driver_wait(1000);
    assert_shows("Starved after");
}

TEST(a_note_is_shown_when_found_and_stays_in_the_journal) {
    driver_open_level("map expedition\n@?..<\n");
    driver_type("d");
    assert_shows("Go on");
    driver_type("\nj");
    assert_shows("1 of 12 notes");
    assert_shows("A missing page");
}

TEST(the_bot_can_be_paused_and_a_move_key_takes_over) {
    driver_open((WindowOptions){.run = run_create((GameSetup){.mode = MODE_ROOMS, .seed = 1}),
                                .autoplay = true});
    driver_wait(1000);
    assert_int_equal(driver_view()->turn, 5);
    driver_type(" ");
    driver_wait(1000);
    assert_int_equal(driver_view()->turn, 5);
    driver_type("+ ");
    driver_wait(1000);
    assert_between(driver_view()->turn, 15, 16);
    driver_type("d");
    int turn = driver_view()->turn;
    driver_wait(1000);
    assert_int_equal(driver_view()->turn, turn);
    assert_hides("bot is playing");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        DRIVER_TEST(keys_and_arrows_move_the_hero_and_the_status_follows),
        DRIVER_TEST(any_key_clears_the_notification_without_a_turn),
        DRIVER_TEST(a_held_key_stops_short_of_harm),
        DRIVER_TEST(a_held_key_neither_starts_a_fight_nor_breaks_an_item),
        DRIVER_TEST(a_held_key_does_not_starve_the_hero),
        DRIVER_TEST(a_fatal_move_is_asked_about_and_the_first_answer_is_safe),
        DRIVER_TEST(nothing_is_asked_when_every_move_is_fatal),
        DRIVER_TEST(explore_walks_on_by_itself_and_any_key_stops_it),
        DRIVER_TEST(a_key_during_a_cavern_fight_only_skips_it),
        DRIVER_TEST(clicks_wait_step_and_travel),
        DRIVER_TEST(a_click_in_the_dark_walks_as_far_as_is_known),
        DRIVER_TEST(look_describes_a_monster_and_travels_to_its_cursor),
        DRIVER_TEST(escape_closes_the_map_before_it_opens_the_menu),
        DRIVER_TEST(a_hint_takes_no_turn_and_unranks_the_run),
        DRIVER_TEST(quit_asks_first_and_its_first_offer_keeps_the_run),
        DRIVER_TEST(the_ending_is_shown_and_printed_once),
        DRIVER_TEST(keys_drummed_past_a_death_do_not_start_another_game),
        DRIVER_TEST(a_note_is_shown_when_found_and_stays_in_the_journal),
        DRIVER_TEST(the_bot_can_be_paused_and_a_move_key_takes_over),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
