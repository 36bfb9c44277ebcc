/* The play screen under a finger: what a tap commits to, gestures, and the layout on each phone. */
#include "store/levels/level_file.h"
#include "ui/draw/targets.h"
#include "ui/fingers.h"
#include "ui/screens/play/session.h"
#include "ui/screens/play/watch.h"
#include "ui/screens/puzzles/puzzling.h"
#include "ui/screens/replay/viewer.h"

enum { FINGER = 44, SETTLE_MS = 10000 };

static const Phone upright = {390, 844, 1};

static const char quiet_hall[] = "map expedition\n"
                                 "------------------\n"
                                 "|................|\n"
                                 "|.@<.............|\n"
                                 "|................|\n"
                                 "------------------\n";

/* It is about to strike from the east. */
static const char beside_a_rat[] = "map expedition\n"
                                   "--------\n"
                                   "|......|\n"
                                   "|.@R..<|\n"
                                   "--------\n";

static void open_level(const char *text) {
    shell_write_file("level.txt", text);
    Level level;
    Diagnostics warnings = {0};
    assert_true(level_file_read(driver_path("level.txt").text, 1, &level, &warnings));
    ARRAY_FREE(warnings);
    fingers_open(upright, (WindowOptions){.run = run_create_on((GameSetup){.seed = 1}, &level)});
}

static Point pixel_of(int x, int y) {
    return driver_cell_pixel((Point){x, y});
}

static int cell_size(void) {
    return pixel_of(1, 0).x - pixel_of(0, 0).x;
}

static Session *top_session(void) {
    return shell_top(&driver_app()->shell).state;
}

#define assert_hero_at(x, y) assert_true(point_equal(driver_view()->hero.at, (Point){x, y}))

TEST(one_tap_steps_or_travels_where_it_is_quiet) {
    open_level(quiet_hall);
    fingers_tap(pixel_of(2, 1));
    assert_hero_at(2, 1);
    driver_wait(SETTLE_MS);
    fingers_tap(pixel_of(5, 1));
    assert_int_equal(driver_wait(SETTLE_MS), NEVER);
    assert_hero_at(5, 1);
}

TEST(the_stairs_take_a_second_tap) {
    open_level(quiet_hall);
    fingers_tap(pixel_of(3, 2));
    assert_shows("Tap again");
    assert_int_equal(driver_view()->turn, 0);
    fingers_tap(pixel_of(3, 2));
    assert_int_equal(driver_view()->state, STATE_WON);
}

TEST(in_danger_only_a_second_tap_on_the_same_cell_commits) {
    open_level(beside_a_rat);
    fingers_tap(pixel_of(3, 2));
    assert_shows("Strike east? You could lose");
    fingers_tap(pixel_of(2, 1));
    assert_shows("Step north? You will not be hurt. Tap again.");
    assert_int_equal(driver_view()->turn, 0);
    fingers_tap(pixel_of(2, 1));
    assert_hero_at(2, 1);
    driver_wait(SETTLE_MS);
    fingers_tap(pixel_of(2, 1));
    assert_int_equal(driver_view()->turn, 1);
}

TEST(the_wait_button_previews_in_danger_too) {
    open_level(beside_a_rat);
    fingers_tap_on("Wait");
    assert_shows("Wait? You could lose");
    assert_int_equal(driver_view()->turn, 0);
    fingers_tap_on("Wait");
    assert_int_equal(driver_view()->turn, 1);
}

TEST(a_drumming_finger_does_not_take_a_fatal_risk) {
    open_level(beside_a_rat);
    for (int taps = 0; !fingers_can_tap("Risk it"); taps++) {
        assert_true(taps < 200);
        fingers_tap_on("Wait");
    }
    for (int taps = 0; taps < 20; taps++)
        fingers_tap_on("Risk it");
    assert_int_equal(driver_view()->state, STATE_PLAYING);
    driver_wait(SETTLE_MS);
    fingers_tap_on("Risk it");
    assert_int_equal(driver_view()->state, STATE_DEAD);
}

TEST(any_other_button_forgets_the_first_tap) {
    open_level(beside_a_rat);
    fingers_tap(pixel_of(2, 1));
    fingers_tap_on("Look");
    fingers_tap_on("Back");
    driver_wait(SETTLE_MS);
    fingers_tap(pixel_of(2, 1));
    assert_int_equal(driver_view()->turn, 0);
}

TEST(a_long_press_looks_and_plays_no_turn) {
    open_level(beside_a_rat);
    fingers_long_press(pixel_of(3, 2));
    assert_shows("rat (health");
    fingers_tap(pixel_of(6, 2));
    assert_hides("rat (health");
    fingers_tap_on("Back");
    assert_true(fingers_can_tap("Explore"));
    assert_int_equal(driver_view()->turn, 0);
}

TEST(a_monster_in_the_list_is_described_by_a_tap) {
    open_level(beside_a_rat);
    fingers_tap_on("rat");
    assert_shows("rat (health");
    assert_int_equal(driver_view()->turn, 0);
}

TEST(a_tap_on_a_card_only_brushes_it_away) {
    open_level(quiet_hall);
    fingers_tap(pixel_of(3, 2));
    const Painter *painter = driver_app()->shell.painter;
    fingers_tap(rect_centre(painter_to_pixels(painter, typeset_find(painter, "Tap again")->area)));
    assert_hides("Tap again");
    assert_int_equal(driver_view()->turn, 0);
}

TEST(a_drag_pans_as_far_as_the_level_goes_until_the_next_step) {
    open_level(quiet_hall);
    Point home = pixel_of(2, 2);
    Point grip = {300, home.y};
    fingers_drag(grip, (Point){grip.x - 90, grip.y});
    assert_int_equal(pixel_of(2, 2).x, home.x - 90);
    for (int i = 0; i < 20; i++)
        fingers_drag(grip, (Point){10, grip.y});
    assert_in_range(pixel_of(8, 2).x, 0, upright.width);
    assert_int_equal(driver_view()->turn, 0);
    fingers_tap_on("Wait");
    assert_int_equal(driver_wait(SETTLE_MS), NEVER);
    assert_int_equal(pixel_of(2, 2).x, home.x);
}

TEST(a_pinch_zooms_and_is_remembered) {
    open_level(quiet_hall);
    int usual = cell_size();
    fingers_pinch((Point){195, 400}, 100, 200);
    int larger = cell_size();
    assert_true(larger > usual);
    open_level(quiet_hall);
    assert_int_equal(cell_size(), larger);
    fingers_pinch((Point){195, 400}, 300, 80);
    assert_true(cell_size() < usual);
    assert_int_equal(driver_view()->turn, 0);
}

TEST(a_tap_on_the_whole_map_shows_the_way_from_close_by) {
    open_level(quiet_hall);
    fingers_tap_on("Map");
    assert_true(cell_size() < FINGER);
    fingers_tap(pixel_of(7, 1));
    assert_true(cell_size() >= FINGER);
    assert_int_equal(driver_view()->turn, 0);
    fingers_tap(pixel_of(7, 1));
    driver_wait(SETTLE_MS);
    assert_hero_at(7, 1);
}

/* The bot plays until it would use the move, with several monsters about. */
static Run *run_into_a_fight(Direction *way) {
    Run *run = run_create((GameSetup){.well = WELL_DEEP, .hero = HERO_ACROBAT, .seed = 3});
    Command command = run_hint(run);
    while (command.kind != COMMAND_HERO_MOVE || run_view(run)->monsters.count < 3) {
        assert_int_equal(run_view(run)->state, STATE_PLAYING);
        run_command(run, command);
        command = run_hint(run);
    }
    *way = command.direction;
    return run;
}

/* A tap must not be taken for the key that was pressed last. */
TEST(aiming_can_be_cancelled_even_after_a_key) {
    Direction way = NORTH;
    fingers_open(upright, (WindowOptions){.run = run_into_a_fight(&way)});
    int turn = driver_view()->turn;
    driver_type("\n");
    fingers_tap_on("Vault");
    if (!fingers_can_tap("Do it"))
        fingers_tap(driver_cell_pixel(point_step(driver_view()->hero.at, way)));
    assert_true(fingers_can_tap("Do it"));
    fingers_tap_on("Cancel");
    assert_true(fingers_can_tap("Vault"));
    assert_int_equal(driver_view()->turn, turn);
}

TEST(the_status_tells_the_blessings_in_words) {
    fingers_open(upright, (WindowOptions){.run = run_create((GameSetup){
                                              .well = WELL_DEEP, .hero = HERO_MASON, .seed = 3})});
    fingers_tap_on("Status");
    assert_shows("When you");
    assert_shows("Turn 0");
}

static void open_puzzle(Phone phone) {
    fingers_open(phone, (WindowOptions){0});
    puzzling_open_named(&driver_app()->shell, &(PuzzleName){"look-first"});
    driver_wait(0);
}

TEST(a_puzzles_turn_is_taken_back) {
    open_puzzle(upright);
    while (driver_view()->turn == 0)
        fingers_tap_on("Wait");
    fingers_tap_on("Undo");
    assert_int_equal(driver_view()->turn, 0);
}

static void open_replay(Phone phone) {
    fingers_open(phone, (WindowOptions){.run = run_create((GameSetup){.seed = 1})});
    Session *session = top_session();
    while (driver_view()->depth < 2)
        run_bot_step(session->run, BOT_CAREFUL);
    Error error;
    viewer_open(&driver_app()->shell, run_replay(session->run, &error));
    driver_wait(0);
    fingers_tap_on("Pause");
}

TEST(a_replays_timeline_is_dragged) {
    open_replay(upright);
    Point middle = fingers_find("Timeline");
    fingers_drag(middle, (Point){upright.width - 1, middle.y - 200});
    assert_shows("the end");
    fingers_drag(middle, (Point){0, middle.y});
    assert_shows("turn 0 of");
    fingers_tap_on("Step");
    assert_shows("turn 1 of");
}

static void check_fight(Phone phone) {
    Direction way = NORTH;
    fingers_open(phone, (WindowOptions){.run = run_into_a_fight(&way)});
    assert_true((float)cell_size() >= FINGER * phone.pixel_ratio);
    assert_suits_fingers();
    static const char *const taps[] = {"Wait", "Vault", "Cancel", "Look", "Next", "Back", "Map"};
    for (int i = 0; i < COUNT_OF(taps); i++) {
        fingers_tap_on(taps[i]);
        assert_suits_fingers();
    }
    watch_open(&driver_app()->shell, top_session(), BOT_CAREFUL);
    driver_wait(0);
    assert_suits_fingers();
    fingers_tap_on("Take over");
    assert_true(fingers_can_tap("Explore"));
}

static void check_screens(Phone phone) {
    check_fight(phone);
    open_puzzle(phone);
    assert_suits_fingers();
    open_replay(phone);
    assert_suits_fingers();
}

TEST(every_screen_of_play_suits_every_phone) {
    for (int i = 0; i < PHONE_COUNT; i++)
        check_screens(phones[i]);
    check_screens((Phone){320, 568, 2});
    check_screens((Phone){568, 320, 2});
}

TEST(a_narrow_window_has_the_same_buttons_for_a_mouse) {
    driver_open(
        (WindowOptions){.run = run_create((GameSetup){.seed = 1}), .width = 390, .height = 844});
    assert_suits_fingers();
    driver_click(fingers_find("Wait"), SDL_BUTTON_LEFT);
    assert_int_equal(driver_view()->turn, 1);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        DRIVER_TEST(one_tap_steps_or_travels_where_it_is_quiet),
        DRIVER_TEST(the_stairs_take_a_second_tap),
        DRIVER_TEST(in_danger_only_a_second_tap_on_the_same_cell_commits),
        DRIVER_TEST(the_wait_button_previews_in_danger_too),
        DRIVER_TEST(a_drumming_finger_does_not_take_a_fatal_risk),
        DRIVER_TEST(any_other_button_forgets_the_first_tap),
        DRIVER_TEST(a_long_press_looks_and_plays_no_turn),
        DRIVER_TEST(a_monster_in_the_list_is_described_by_a_tap),
        DRIVER_TEST(a_tap_on_a_card_only_brushes_it_away),
        DRIVER_TEST(a_drag_pans_as_far_as_the_level_goes_until_the_next_step),
        DRIVER_TEST(a_pinch_zooms_and_is_remembered),
        DRIVER_TEST(a_tap_on_the_whole_map_shows_the_way_from_close_by),
        DRIVER_TEST(aiming_can_be_cancelled_even_after_a_key),
        DRIVER_TEST(the_status_tells_the_blessings_in_words),
        DRIVER_TEST(a_puzzles_turn_is_taken_back),
        DRIVER_TEST(a_replays_timeline_is_dragged),
        DRIVER_TEST(every_screen_of_play_suits_every_phone),
        DRIVER_TEST(a_narrow_window_has_the_same_buttons_for_a_mouse),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
