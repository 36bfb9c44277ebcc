/* Puzzles and the way out in the window. */
#include "store/levels/puzzles.h"
#include "engine/levels/collection/collection.h"
#include "ui/driver.h"
#include "ui/screens/play/launch.h"

#define LANE "food = 9\nhealth = 1\nmap puzzle: The Lane\n@^<\n...\n"

enum { PATIENCE_MS = 60000, POLL_MS = 5, ANSWER_MS = 30000, ENDING_MS = 3000 };

/* The solver's thread runs by the real clock. */
static void await(const char *text) {
    for (int waited = 0; waited < PATIENCE_MS && !driver_shows(text); waited += POLL_MS) {
        SDL_Delay(POLL_MS);
        driver_wait(50);
    }
    assert_shows(text);
}

TEST(a_death_asks_nothing_and_can_be_taken_back) {
    driver_open_level(LANE);
    await("Par 4");
    driver_type("d");
    driver_wait(ENDING_MS);
    assert_shows("That was fatal. U takes the turn back, and R restarts.");
    driver_type("usdr");
    assert_int_equal(driver_view()->turn, 0);
    driver_type("s.ddw");
    driver_wait(ENDING_MS);
    assert_shows("5 turns. It can be done in 4.");
    driver_choose("Play it again");
    driver_type("sddw");
    driver_wait(ENDING_MS);
    assert_shows("That is par");
    assert_string_equal(driver_endings(), "Solved after 5 turns\nSolved after 4 turns\n");
    driver_choose("Title menu");
    assert_hides("Continue");
}

TEST(a_pad_and_a_mouse_can_undo_too) {
    driver_open_level(LANE);
    driver_pad(SDL_CONTROLLER_BUTTON_DPAD_DOWN);
    driver_pad(SDL_CONTROLLER_BUTTON_DPAD_RIGHT);
    driver_pad(SDL_CONTROLLER_BUTTON_RIGHTSHOULDER);
    assert_int_equal(driver_view()->turn, 1);
    driver_pad(SDL_CONTROLLER_BUTTON_START);
    driver_choose_by_pad("Restart");
    assert_int_equal(driver_view()->turn, 0);
    driver_type("sd");
    driver_click_text("Undo");
    assert_int_equal(driver_view()->turn, 1);
    driver_click_text("Restart");
    assert_int_equal(driver_view()->turn, 0);
}

TEST(a_hint_gives_the_next_step_or_how_far_to_go_back) {
    driver_open_level(LANE);
    driver_type("h");
    await("Hint: step south. That wins in 4 turns.");
    driver_type("........h");
    await("It cannot be won from here. Take back 3 turns.");
    driver_open_level("food = 1\nmap puzzle\n@.<\n");
    await("The solver finds that this cannot be won.");
}

static PuzzleBest best_at(int puzzle) {
    PuzzleName name;
    Error error;
    assert_true(puzzle_name_read(built_in_puzzles.maps[puzzle].name, &name, &error));
    return puzzle_best(&name);
}

static void open_first_puzzle(void) {
    driver_open_title();
    driver_choose("Puzzles");
    driver_type("\n\n");
}

TEST(progress_is_kept_and_tells_help_apart) {
    open_first_puzzle();
    int par = driver_view()->par;
    driver_type(ESCAPE);
    driver_choose("Show the answer");
    await("This is the answer");
    driver_wait(ANSWER_MS);
    assert_shows("with help");
    assert_true(best_at(0).turns == par && best_at(0).unaided == 0);
    driver_choose("Next puzzle");
    assert_int_equal(driver_view()->turn, 0);
    driver_type(ESCAPE "q" ESCAPE);
    assert_shows("Puzzles: 1 of");

    const char *keys = shell_output("stepwell --solve --puzzle %s | sed -n 's/.*--keys //p' | "
                                    "tr -d '\\n'",
                                    built_in_puzzles.maps[1].name);
    open_first_puzzle(); /* that is unsolved */
    driver_type(keys);
    assert_int_equal(best_at(1).unaided, driver_view()->par);
    driver_wait(ENDING_MS);
    driver_choose("Back to the list");
    assert_shows("✓ par");
}

TEST(the_end_screen_offers_the_way_out_and_the_run_stays_lost) {
    driver_open_level("food = 4\nmap expedition\n@..<\n");
    driver_type("....");
    driver_wait(ENDING_MS);
    await("There was a way out, 3 turns back.");
    driver_choose("Play the way out");
    assert_shows("Live through turn 9");
    driver_type("h");
    await("Hint: step east");
    driver_type(".uddd");
    driver_wait(ENDING_MS);
    assert_shows("The run stays lost.");
    driver_choose("Back to the result");
    assert_shows("There was a way out");
    assert_string_equal(shell_output("stepwell --history --json | grep -c '\"state\":\"dead\"'"),
                        "1\n");
}

TEST(a_trial_closes_back_to_what_opened_it) {
    static const char cavern[] = "map cavern\nP.X\n";
    driver_open_title();
    driver_choose("Help");
    assert_non_null(launch_trial(&driver_app()->shell, cavern, strlen(cavern)));
    driver_type("dd");
    driver_wait(ENDING_MS);
    assert_shows("Won (found the exit)");
    driver_key(SDL_SCANCODE_F5);
    assert_shows("Village Well");
    assert_string_equal(shell_output("stepwell --history --json"), "");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        DRIVER_TEST(a_death_asks_nothing_and_can_be_taken_back),
        DRIVER_TEST(a_pad_and_a_mouse_can_undo_too),
        DRIVER_TEST(a_hint_gives_the_next_step_or_how_far_to_go_back),
        DRIVER_TEST(progress_is_kept_and_tells_help_apart),
        DRIVER_TEST(the_end_screen_offers_the_way_out_and_the_run_stays_lost),
        DRIVER_TEST(a_trial_closes_back_to_what_opened_it),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
