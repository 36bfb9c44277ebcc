/* Whole games by finger alone. A twin of the run says what to do, and the two must stay alike. */
#include "engine/content/prospectus.h"
#include "engine/levels/built_in.h"
#include "ui/fingers.h"
#include "ui/screens/play/session.h"
#include "ui/screens/puzzles/descent.h"

#include <ctype.h>

/* A card may have to be brushed away, and then there are the preview and the commitment. */
enum { MOST_TAPS = 3, SETTLE_MS = 60000 };

/* A phone at a ratio of 1 has the fewest pixels to draw; these have the fewest units as well. */
static const Phone upright = {360, 640, 1}, sideways = {640, 360, 1};

static bool is_in_dialog(void) {
    return !shell_top(&driver_app()->shell).type->covers;
}

static void tap_text(const char *text) {
    const Painter *painter = driver_app()->shell.painter;
    int count = 0;
    const TextRecord *records = typeset_records(painter, &count);
    while (--count >= 0 && strcmp(records[count].text, text) != 0)
        continue;
    if (count < 0)
        fail_msg("nothing reads '%s'", text);
    fingers_tap(rect_centre(painter_to_pixels(painter, records[count].area)));
}

static Point pixel_beside_hero(Direction direction) {
    return driver_cell_pixel(point_step(driver_view()->hero.at, direction));
}

static void tap_until_played(Command command) {
    int turn = driver_view()->turn;
    for (int taps = 0; driver_view()->turn == turn && !is_in_dialog(); taps++) {
        assert_true(taps < MOST_TAPS);
        assert_suits_fingers();
        if (command.kind == COMMAND_WAIT)
            fingers_tap_on("Wait");
        else
            fingers_tap(pixel_beside_hero(command.direction));
    }
}

static void confirm_if_asked(void) {
    if (is_in_dialog() || !fingers_can_tap("Do it"))
        return;
    assert_suits_fingers();
    fingers_tap_on("Do it");
}

static void use_slot(Run *twin, Command command) {
    char slot[16];
    text_format(slot, sizeof slot, "Slot %d", command.slot + 1);
    const View *view = driver_view();
    bool is_weapon = item_info(view->hero.bag[command.slot].kind)->item_class == CLASS_WEAPON;
    if (command.kind == COMMAND_DROP) {
        fingers_long_press(fingers_find(slot));
        tap_text(view_item(view, view->hero.at).kind ? "Swap" : "Drop");
    } else if (run_slot_is_aimed(twin, command.slot)) {
        fingers_tap_on(slot);
        tap_until_played(command);
    } else {
        fingers_tap_on(slot);
        tap_text(is_weapon ? "Take in hand" : "Use");
        confirm_if_asked();
    }
}

static void give(Run *twin, Command command) {
    if (command.kind == COMMAND_HERO_MOVE) {
        char button[32];
        text_copy(button, sizeof button, hero_info(driver_view()->hero.kind)->move);
        button[0] = (char)toupper(button[0]);
        fingers_tap_on(button);
    }
    if (command.kind == COMMAND_USE || command.kind == COMMAND_DROP) {
        use_slot(twin, command);
    } else if (command.kind == COMMAND_POTION) {
        fingers_tap_on("Potion");
        confirm_if_asked();
    } else {
        tap_until_played(command);
    }
    if (driver_shows("Risk it")) {
        driver_wait(SETTLE_MS);
        tap_text("Risk it");
    }
}

/* Puts a note away, or skips a fight. */
static void clear_the_way(void) {
    for (int notes = 0; is_in_dialog(); notes++) {
        assert_true(notes < MOST_TAPS);
        fingers_tap_on("Back");
    }
    if (driver_shows("A tap skips"))
        fingers_tap(driver_cell_pixel(driver_view()->hero.at));
}

static void play_alike(Run *twin, Command command) {
    clear_the_way();
    give(twin, command);
    run_command(twin, command);
    const View *wanted = run_hero_view(twin);
    assert_int_equal(driver_view()->turn, wanted->turn);
    assert_true(point_equal(driver_view()->hero.at, wanted->hero.at));
    assert_string_equal(driver_view()->status, wanted->status);
}

static void open_without_motion(Phone phone, Run *run) {
    fingers_open(phone, (WindowOptions){.run = run, .still = true});
    driver_app()->shell.settings.reduced_motion = true;
}

/* The wells are too long to draw more than one picture for each tap. */
static void win_by_taps(Phone phone, GameSetup setup) {
    Run *twin = run_create(setup);
    open_without_motion(phone, run_create(setup));
    driver_app()->shell.at_rest = setup.mode == MODE_EXPEDITION;
    while (run_is_open(twin))
        play_alike(twin, run_hint(twin));
    run_destroy(twin);
    assert_int_equal(driver_view()->state, STATE_WON);
}

TEST(the_deep_well_is_won_upright) {
    win_by_taps(upright, (GameSetup){.well = WELL_DEEP, .hero = HERO_ACROBAT, .seed = 2});
}

TEST(the_village_well_is_won_sideways) {
    win_by_taps(sideways, (GameSetup){.seed = 1});
}

TEST(cavern_and_rooms_are_won_either_way) {
    for (Mode mode = MODE_CAVERN; mode <= MODE_ROOMS; mode++) {
        win_by_taps(upright, (GameSetup){.mode = mode, .seed = 2});
        win_by_taps(sideways, (GameSetup){.mode = mode, .seed = 2});
    }
}

static void solve_lesson(int lesson) {
    Level level = built_in_load(&built_in_lessons.maps[lesson]);
    Run *twin = run_create_on((GameSetup){0}, &level);
    Pondering *search = pondering_solve(run_solver(twin, 0));
    pondering_wait(search);
    const Commands *answer = &pondering_solution(search)->commands;
    for (int i = 0; i < answer->count; i++)
        play_alike(twin, answer->items[i]);
    assert_int_equal(driver_view()->state, STATE_WON);
    pondering_stop(search);
    run_destroy(twin);
}

TEST(the_first_descent_leads_to_the_deep_well) {
    open_without_motion(sideways, NULL);
    descent_open(&driver_app()->shell);
    for (int lesson = 0; lesson < built_in_lessons.count; lesson++) {
        driver_wait(0);
        solve_lesson(lesson);
        driver_wait(SETTLE_MS);
        tap_text(lesson < built_in_lessons.count - 1 ? "Next lesson" : "Go down the Deep Well");
    }
    clear_the_way();
    assert_true(fingers_can_tap("Vault") && !view_is_puzzle(driver_view()));
}

int main(void) {
    const struct CMUnitTest tests[] = {
        DRIVER_TEST(the_deep_well_is_won_upright),
        DRIVER_TEST(the_village_well_is_won_sideways),
        DRIVER_TEST(cavern_and_rooms_are_won_either_way),
        DRIVER_TEST(the_first_descent_leads_to_the_deep_well),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
