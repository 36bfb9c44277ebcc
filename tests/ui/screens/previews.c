/* The hero's move, and the preview of any command, by each device. */
#include "ui/driver.h"

static const char *const direction_keys[DIRECTION_COUNT] = {"w", "d", "s", "a"};

/* The bot plays until it would use the move. Returns which way. */
static Direction open_before_a_move(HeroKind hero) {
    Run *run = run_create((GameSetup){.well = WELL_DEEP, .hero = hero, .seed = 3});
    Command command = run_hint(run);
    for (; command.kind != COMMAND_HERO_MOVE; command = run_hint(run)) {
        assert_int_equal(run_view(run)->state, STATE_PLAYING);
        run_command(run, command);
    }
    driver_open((WindowOptions){.run = run});
    return command.direction;
}

static bool used_the_move(void) {
    for (int i = 0; i < driver_view()->events.count; i++)
        if (driver_view()->events.items[i].type == EVENT_HERO_MOVE)
            return true;
    return false;
}

/* It is about to strike from the east. */
static void open_beside_a_rat(void) {
    driver_open_level("map expedition\n"
                      "--------\n"
                      "|......|\n"
                      "|.@R..<|\n"
                      "--------\n");
}

TEST(each_heros_move_is_shown_before_it_is_made) {
    for (HeroKind hero = HERO_ACROBAT; hero < HERO_COUNT; hero++) {
        Direction way = open_before_a_move(hero);
        int turn = driver_view()->turn;
        driver_type("v");
        if (driver_shows("Which way"))
            driver_type(direction_keys[way]);
        assert_shows(direction_names[way]);
        assert_int_equal(driver_view()->turn, turn);
        driver_type(direction_keys[way]);
        assert_true(used_the_move());
    }
}

TEST(after_a_stray_b_no_single_press_makes_the_move) {
    for (int button = 0; button < SDL_CONTROLLER_BUTTON_MAX; button++) {
        open_before_a_move(HERO_WRESTLER);
        int turn = driver_view()->turn;
        driver_pad(SDL_CONTROLLER_BUTTON_B);
        driver_pad((SDL_GameControllerButton)button);
        assert_int_equal(driver_view()->turn, turn);
    }
}

TEST(looking_at_the_hero_leads_to_the_move_and_blessings) {
    driver_open_game((GameSetup){.well = WELL_DEEP, .hero = HERO_MASON, .seed = 3});
    driver_type("f");
    for (int things = 0; things < 20 && !driver_shows("Blessings"); things++)
        driver_type("f");
    driver_type("\n");
    assert_shows("Your move and blessings");
    assert_shows("When you");
}

TEST(a_villager_has_no_move) {
    open_beside_a_rat();
    driver_type("v");
    assert_hides("Cancel");
}

TEST(settings_that_use_v_keep_it_and_the_move_gets_a_free_key) {
    shell_output("mkdir -p .config/stepwell");
    shell_write_file(".config/stepwell/settings.ini", "[keys]\nlook = v\n");
    open_before_a_move(HERO_MASON);
    driver_type("v");
    assert_shows("Look around");
    driver_type(ESCAPE "b");
    assert_shows("Aim, and again");
}

TEST(the_preview_key_shows_a_wait_and_each_step_without_taking_them) {
    open_beside_a_rat();
    int turn = driver_view()->turn;
    driver_key(SDL_SCANCODE_TAB);
    assert_shows("Wait? You could lose");
    driver_type("d");
    assert_shows("if it misses");
    driver_type("a");
    assert_shows("unhurt");
    assert_int_equal(driver_view()->turn, turn);
    driver_type("a");
    assert_int_equal(driver_view()->hero.at.x, 1);
}

TEST(the_mouse_and_the_look_cursor_preview_the_cells_round_the_hero) {
    open_beside_a_rat();
    Point hero = driver_view()->hero.at;
    driver_hover(driver_cell_pixel(point_step(hero, WEST)));
    assert_shows("Step west");
    driver_hover(driver_cell_pixel(point_step(hero, SOUTH)));
    assert_hides("Step");
    driver_type("f");
    assert_shows("Strike east");
}

static void lean(Sint16 value) {
    driver_send((SDL_Event){.caxis = {.type = SDL_CONTROLLERAXISMOTION,
                                      .axis = SDL_CONTROLLER_AXIS_RIGHTX,
                                      .value = value}});
}

TEST(the_right_stick_previews_a_step_while_it_is_held) {
    open_beside_a_rat();
    driver_wait(5000);
    lean(INT16_MIN);
    assert_shows("Step west");
    lean(0);
    assert_hides("Step west");
}

TEST(a_preview_follows_the_game) {
    open_beside_a_rat();
    lean(INT16_MIN);
    driver_type("a");
    assert_hides("Step west");
}

TEST(a_bombs_preview_tells_its_damage_and_its_kills) {
    driver_open_level("bag = bomb 1\n"
                      "1 = rat, asleep\n"
                      "2 = makara, asleep\n"
                      "map expedition\n"
                      "----------\n"
                      "|....2...|\n"
                      "|@...1..<|\n"
                      "----------\n");
    driver_type("1");
    if (driver_shows("which way"))
        driver_type("d");
    char damage[16];
    text_format(damage, sizeof damage, "-%d", item_info(ITEM_BOMB)->power);
    assert_shows("Use the bomb east");
    assert_shows("dies");
    assert_shows(damage);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        DRIVER_TEST(each_heros_move_is_shown_before_it_is_made),
        DRIVER_TEST(after_a_stray_b_no_single_press_makes_the_move),
        DRIVER_TEST(looking_at_the_hero_leads_to_the_move_and_blessings),
        DRIVER_TEST(a_villager_has_no_move),
        DRIVER_TEST(settings_that_use_v_keep_it_and_the_move_gets_a_free_key),
        DRIVER_TEST(the_preview_key_shows_a_wait_and_each_step_without_taking_them),
        DRIVER_TEST(the_mouse_and_the_look_cursor_preview_the_cells_round_the_hero),
        DRIVER_TEST(the_right_stick_previews_a_step_while_it_is_held),
        DRIVER_TEST(a_preview_follows_the_game),
        DRIVER_TEST(a_bombs_preview_tells_its_damage_and_its_kills),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
