/* Fingers as they reach a screen, and the scale and targets that a phone is given. */
#include "ui/draw/targets.h"
#include "ui/draw/touch_button.h"
#include "ui/fingers.h"

typedef struct {
    Pointer heard[64];
    int count;
} Listener;

static void draw(Shell *shell, void *state) {
    (void)state;
    int side = touch_button_side(shell->painter);
    touch_button_draw(shell->painter, (Rect){0, 0, side, side}, (TouchButton){.label = "Go"});
}

static void hear(Shell *shell, void *state, Pointer pointer) {
    (void)shell;
    Listener *listener = state;
    assert_true(listener->count < COUNT_OF(listener->heard));
    listener->heard[listener->count++] = pointer;
}

static const ScreenType plain = {.covers = true, .draw = draw, .point = hear};
static const ScreenType gestural = {
    .covers = true, .takes_gestures = true, .draw = draw, .point = hear};

static Listener *open_listener(const ScreenType *type) {
    fingers_open(phones[0], (WindowOptions){0});
    Listener *listener = shell_open(&driver_app()->shell, type, sizeof *listener);
    driver_wait(0);
    return listener;
}

TEST(a_tap_is_one_click_even_if_it_slides_a_little) {
    Listener *listener = open_listener(&gestural);
    fingers_tap_on("Go");
    assert_int_equal(listener->count, 1);
    fingers_send(SDL_FINGERDOWN, 0, (Point){400, 800});
    fingers_send(SDL_FINGERMOTION, 0, (Point){420, 800});
    assert_int_equal(listener->count, 1);
    fingers_send(SDL_FINGERUP, 0, (Point){420, 800});
    Pointer tap = listener->heard[1];
    assert_true(tap.kind == POINTER_CLICK && tap.touch && point_equal(tap.at, (Point){100, 200}));
    assert_int_equal(driver_wait(0), NEVER);
}

TEST(a_long_press_is_a_right_click_and_no_tap) {
    Listener *listener = open_listener(&gestural);
    fingers_long_press((Point){400, 800});
    assert_int_equal(listener->count, 1);
    assert_int_equal(listener->heard[0].kind, POINTER_RIGHT_CLICK);
}

TEST(a_drag_reports_all_of_its_way) {
    Listener *listener = open_listener(&gestural);
    fingers_drag((Point){400, 800}, (Point){400, 960});
    int way = 0;
    for (int i = 0; i < listener->count; i++) {
        Pointer drag = listener->heard[i];
        assert_true(drag.kind == POINTER_DRAG && drag.start.y == 800);
        assert_true(drag.begins == (i == 0) && drag.ends == (i == listener->count - 1));
        way += drag.moved.y;
    }
    assert_int_equal(way, 160);
}

static int notches_of_pinch(Listener *listener, int gap_before, int gap_after) {
    listener->count = 0;
    fingers_pinch((Point){600, 800}, gap_before, gap_after);
    int notches = 0;
    for (int i = 0; i < listener->count; i++) {
        assert_int_equal(listener->heard[i].kind, POINTER_PINCH);
        notches += listener->heard[i].notches;
    }
    return notches;
}

TEST(a_pinch_gives_notches_as_a_wheel_does) {
    Listener *listener = open_listener(&gestural);
    assert_int_equal(notches_of_pinch(listener, 300, 600), -2);
    assert_int_equal(notches_of_pinch(listener, 600, 400), 1);
    assert_int_equal(notches_of_pinch(listener, 400, 420), 0);
}

TEST(other_screens_hear_of_no_drag_or_pinch) {
    Listener *listener = open_listener(&plain);
    fingers_drag((Point){400, 800}, (Point){400, 960});
    fingers_pinch((Point){600, 800}, 300, 600);
    assert_int_equal(listener->count, 0);
}

TEST(the_first_finger_turns_touch_mode_on) {
    driver_open_title();
    const Painter *painter = driver_app()->shell.painter;
    assert_int_equal(painter_target(painter), 0);
    fingers_tap((Point){1, 1});
    assert_int_equal(painter_target(painter), 44);
}

TEST(a_phone_gets_the_largest_scale_that_leaves_room) {
    static const struct {
        Phone phone;
        int width, height, target;
    } cases[] = {
        {{390, 844, 3}, 292, 633, 33},      {{390, 844, 1}, 390, 844, 44},
        {{412, 915, 2.625F}, 360, 800, 39}, {{844, 390, 2}, 562, 260, 30},
        {{820, 1180, 2}, 410, 590, 22},     {{320, 320, 3}, 320, 320, 44},
    };
    for (int i = 0; i < COUNT_OF(cases); i++) {
        fingers_open(cases[i].phone, (WindowOptions){0});
        const Painter *painter = driver_app()->shell.painter;
        assert_int_equal(painter_bounds(painter).width, cases[i].width);
        assert_int_equal(painter_bounds(painter).height, cases[i].height);
        assert_int_equal(painter_target(painter), cases[i].target);
        assert_int_equal(painter_is_narrow(painter), cases[i].width < 500);
    }
}

TEST(bad_targets_are_reported) {
    static const Rect bad[] = {{100, 100, 32, 40}, {270, 100, 40, 40}, {20, 20, 40, 40}};
    open_listener(&plain);
    Shell *shell = &driver_app()->shell;
    for (int i = 0; i < COUNT_OF(bad); i++) {
        shell_draw(shell);
        assert_suits_fingers();
        painter_note_target(shell->painter, bad[i], "Bad");
        Error error;
        assert_false(painter_check_targets(shell->painter, &error));
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        DRIVER_TEST(a_tap_is_one_click_even_if_it_slides_a_little),
        DRIVER_TEST(a_long_press_is_a_right_click_and_no_tap),
        DRIVER_TEST(a_drag_reports_all_of_its_way),
        DRIVER_TEST(a_pinch_gives_notches_as_a_wheel_does),
        DRIVER_TEST(other_screens_hear_of_no_drag_or_pinch),
        DRIVER_TEST(the_first_finger_turns_touch_mode_on),
        DRIVER_TEST(a_phone_gets_the_largest_scale_that_leaves_room),
        DRIVER_TEST(bad_targets_are_reported),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
