/* Whole games by gamepad alone and by mouse alone. The bot plays a twin of the game without a
 * window; each of its commands is entered through the screens, and the two must stay alike. */
#include "ui/driver.h"

#include "ui/screens/play/session.h"

static const SDL_GameControllerButton pad_directions[DIRECTION_COUNT] = {
    SDL_CONTROLLER_BUTTON_DPAD_UP, SDL_CONTROLLER_BUTTON_DPAD_RIGHT,
    SDL_CONTROLLER_BUTTON_DPAD_DOWN, SDL_CONTROLLER_BUTTON_DPAD_LEFT};

static Run *twin;

static bool is_in_play(void) {
    return shell_top(&driver_app()->shell).type->context == INPUT_PLAY;
}

static const Scene *scene(void) {
    return ((const Session *)shell_top(&driver_app()->shell).state)->host.scene;
}

static bool is_fighting(void) {
    return scene_is_fighting(scene(), driver_app()->shell.now);
}

static void pad_choose_slot(int slot) {
    driver_pad(SDL_CONTROLLER_BUTTON_Y);
    for (int i = 0; i < slot; i++)
        driver_pad(SDL_CONTROLLER_BUTTON_DPAD_DOWN);
    driver_pad(SDL_CONTROLLER_BUTTON_A);
}

static void enter_by_pad(Command command) {
    if (command.kind == COMMAND_MOVE) {
        driver_pad(pad_directions[command.direction]);
    } else if (command.kind == COMMAND_WAIT) {
        driver_pad(SDL_CONTROLLER_BUTTON_A);
    } else if (command.kind == COMMAND_POTION) {
        driver_pad(SDL_CONTROLLER_BUTTON_X);
    } else if (command.kind == COMMAND_HERO_MOVE) {
        driver_pad(SDL_CONTROLLER_BUTTON_B);
        driver_pad(pad_directions[command.direction]);
        driver_pad(SDL_CONTROLLER_BUTTON_A);
    } else if (command.kind == COMMAND_DROP) {
        pad_choose_slot(command.slot);
        driver_choose_by_pad(driver_shows("Swap") ? "Swap" : "Drop");
    } else {
        pad_choose_slot(command.slot);
        driver_pad(SDL_CONTROLLER_BUTTON_A);
        if (run_slot_is_aimed(twin, command.slot))
            driver_pad(pad_directions[command.direction]);
        if (driver_shows("Cancel"))
            driver_pad(SDL_CONTROLLER_BUTTON_A);
    }
    if (driver_shows("Risk it")) {
        driver_pad(SDL_CONTROLLER_BUTTON_DPAD_DOWN);
        driver_pad(SDL_CONTROLLER_BUTTON_START);
    }
    while (!is_in_play())
        driver_pad(SDL_CONTROLLER_BUTTON_B);
    if (is_fighting())
        driver_pad(SDL_CONTROLLER_BUTTON_B);
}

static void click_cell(Point cell) {
    driver_click(driver_cell_pixel(cell), SDL_BUTTON_LEFT);
}

static void click_panel(HitKind kind, int index) {
    for (Point pixel = {0}; pixel.y < 480; pixel.y += 4) {
        for (pixel.x = 0; pixel.x < 640; pixel.x += 4) {
            SceneHit hit = scene_hit(scene(), pixel);
            if (hit.kind == kind && hit.index == index) {
                driver_click(pixel, SDL_BUTTON_LEFT);
                return;
            }
        }
    }
    fail_msg("part %d, number %d, is not on the screen", kind, index);
}

static void enter_by_mouse(Command command) {
    Point hero = driver_view()->hero.at;
    if (command.kind == COMMAND_MOVE) {
        click_cell(point_step(hero, command.direction));
    } else if (command.kind == COMMAND_WAIT) {
        click_cell(hero);
    } else if (command.kind == COMMAND_POTION) {
        click_panel(HIT_POTION, 0);
    } else if (command.kind == COMMAND_HERO_MOVE) {
        click_panel(HIT_BUTTON, ACTION_HERO_MOVE);
        click_cell(point_step(hero, command.direction));
    } else if (command.kind == COMMAND_DROP) {
        click_panel(HIT_SLOT, command.slot);
        driver_click_text(driver_shows("Swap") ? "Swap" : "Drop");
    } else {
        click_panel(HIT_SLOT, command.slot);
        driver_click_text(driver_shows("Aim")       ? "Aim"
                          : driver_shows("Take in") ? "Take in"
                                                    : "Use");
        if (driver_shows("Cancel"))
            click_cell(point_step(hero, command.direction));
    }
    if (driver_shows("Risk it"))
        driver_click_text("Risk it");
    while (!is_in_play())
        driver_click_text("Back");
    if (is_fighting())
        click_cell(hero);
}

static void play(GameSetup setup, void (*enter)(Command)) {
    twin = run_create(setup);
    driver_open_game(setup);
    driver_app()->shell.settings.reduced_motion = true;
    const View *expected = run_view(twin);
    while (expected->state == STATE_PLAYING) {
        assert_true(expected->turn < bot_turn_cap(expected));
        Command command = run_hint(twin);
        enter(command);
        run_command(twin, command);
        expected = run_view(twin);
        assert_int_equal(driver_view()->turn, expected->turn);
        assert_true(point_equal(driver_view()->hero.at, expected->hero.at));
        assert_string_equal(driver_view()->status, expected->status);
    }
    assert_string_equal(driver_endings(), expected->ending);
    run_destroy(twin);
}

TEST(rooms_by_gamepad) {
    play((GameSetup){.mode = MODE_ROOMS, .seed = 1}, enter_by_pad);
}

TEST(rooms_by_mouse) {
    play((GameSetup){.mode = MODE_ROOMS, .seed = 2}, enter_by_mouse);
}

TEST(a_cavern_by_gamepad) {
    play((GameSetup){.mode = MODE_CAVERN, .seed = 1}, enter_by_pad);
}

TEST(a_cavern_by_mouse) {
    play((GameSetup){.mode = MODE_CAVERN, .seed = 2}, enter_by_mouse);
}

TEST(an_expedition_by_gamepad) {
    play((GameSetup){.seed = 1}, enter_by_pad);
}

TEST(an_expedition_by_mouse) {
    play((GameSetup){.seed = 2}, enter_by_mouse);
}

TEST(the_deep_well_by_gamepad) {
    play((GameSetup){.well = WELL_DEEP, .hero = HERO_ACROBAT, .seed = 1}, enter_by_pad);
}

TEST(the_deep_well_by_mouse) {
    play((GameSetup){.well = WELL_DEEP, .hero = HERO_MASON, .seed = 2}, enter_by_mouse);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        DRIVER_TEST(rooms_by_gamepad),         DRIVER_TEST(rooms_by_mouse),
        DRIVER_TEST(a_cavern_by_gamepad),      DRIVER_TEST(a_cavern_by_mouse),
        DRIVER_TEST(an_expedition_by_gamepad), DRIVER_TEST(an_expedition_by_mouse),
        DRIVER_TEST(the_deep_well_by_gamepad), DRIVER_TEST(the_deep_well_by_mouse),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
