/* Events go through SDL's own queue, and the gamepad is one of SDL's virtual devices. */
#include "ui/input/input.h"

#include "support/check.h"

enum { PATIENCE_MS = 60000, FULL = SDL_JOYSTICK_AXIS_MAX };

static Input *input;
static InputContext context;
static SDL_Joystick *pad;

static int set_up(void **state) {
    (void)state;
    SDL_setenv("SDL_VIDEODRIVER", "dummy", 1);
    if (SDL_Init(SDL_INIT_VIDEO) != 0)
        return -1;
    SDL_StartTextInput();
    input = input_create(&default_bindings);
    context = INPUT_PLAY;
    return 0;
}

static int tear_down(void **state) {
    (void)state;
    input_destroy(input);
    SDL_Quit();
    return 0;
}

static Press next_press(int timeout_ms) {
    SDL_Event event;
    while (input_wait_event(input, &event, timeout_ms)) {
        Press press = input_translate(input, &event, context);
        if (press.action != ACTION_NONE)
            return press;
    }
    return (Press){0};
}

/* The one action that the queued events give, if any. */
static Action only_action(void) {
    Action action = next_press(0).action;
    assert_int_equal(next_press(0).action, ACTION_NONE);
    return action;
}

static void push_key(Uint32 type, SDL_Scancode code, Uint16 modifiers, bool repeat) {
    SDL_PushEvent(&(SDL_Event){
        .key = {.type = type, .repeat = repeat, .keysym = {.scancode = code, .mod = modifiers}}});
}

static Action tap(SDL_Scancode code, Uint16 modifiers, char text) {
    push_key(SDL_KEYDOWN, code, modifiers, false);
    if (text)
        SDL_PushEvent(&(SDL_Event){.text = {.type = SDL_TEXTINPUT, .text = {text}}});
    push_key(SDL_KEYUP, code, modifiers, false);
    return only_action();
}

static Action hold(SDL_Scancode code, int repeats) {
    for (int i = 0; i < repeats; i++)
        push_key(SDL_KEYDOWN, code, KMOD_NONE, true);
    return only_action();
}

TEST(a_key_and_its_text_give_one_action) {
    assert_int_equal(tap(SDL_SCANCODE_PERIOD, KMOD_NONE, '.'), ACTION_WAIT);
    assert_int_equal(tap(SDL_SCANCODE_SLASH, KMOD_LSHIFT, '?'), ACTION_HELP);
    assert_int_equal(tap(SDL_SCANCODE_EQUALS, KMOD_LSHIFT, '+'), ACTION_ZOOM_IN);
    assert_int_equal(tap(SDL_SCANCODE_MINUS, KMOD_LSHIFT, '?'), ACTION_HELP); /* as in German */
    assert_int_equal(tap(SDL_SCANCODE_P, KMOD_CAPS, 'P'), ACTION_POTION);
    assert_int_equal(tap(SDL_SCANCODE_Z, KMOD_NONE, 'z'), ACTION_OTHER);
    assert_int_equal(tap(SDL_SCANCODE_Q, KMOD_LALT, 0), ACTION_NONE);
    assert_int_equal(tap(SDL_SCANCODE_LSHIFT, KMOD_LSHIFT, 0), ACTION_NONE);
}

TEST(the_numpad_moves_with_num_lock_on_or_off) {
    assert_int_equal(tap(SDL_SCANCODE_KP_4, KMOD_NUM, '4'), ACTION_WEST);
    assert_int_equal(tap(SDL_SCANCODE_KP_4, KMOD_NONE, 0), ACTION_WEST);
    assert_int_equal(tap(SDL_SCANCODE_KP_1, KMOD_NUM, '1'), ACTION_OTHER);
}

TEST(a_context_lays_its_keys_over_those_of_play) {
    assert_int_equal(tap(SDL_SCANCODE_ESCAPE, KMOD_NONE, 0), ACTION_MENU);
    context = INPUT_MENU;
    assert_int_equal(tap(SDL_SCANCODE_ESCAPE, KMOD_NONE, 0), ACTION_BACK);
    assert_int_equal(tap(SDL_SCANCODE_SPACE, KMOD_NONE, ' '), ACTION_CONFIRM);
    assert_int_equal(tap(SDL_SCANCODE_I, KMOD_NONE, 'i'), ACTION_BAG);
    context = INPUT_TYPING;
    assert_int_equal(tap(SDL_SCANCODE_KP_4, KMOD_NUM, '4'), ACTION_NONE);
    assert_int_equal(tap(SDL_SCANCODE_BACKSPACE, KMOD_NONE, 0), ACTION_ERASE);
    context = INPUT_WATCH;
    assert_int_equal(tap(SDL_SCANCODE_SPACE, KMOD_NONE, ' '), ACTION_PAUSE);
}

TEST(queued_repeats_count_once_and_not_after_release) {
    assert_int_equal(hold(SDL_SCANCODE_D, 5), ACTION_EAST);
    push_key(SDL_KEYDOWN, SDL_SCANCODE_D, KMOD_NONE, true);
    push_key(SDL_KEYUP, SDL_SCANCODE_D, KMOD_NONE, false);
    assert_int_equal(only_action(), ACTION_NONE);
}

TEST(an_ended_hold_needs_a_new_press) {
    input_end_hold(input);
    assert_int_equal(hold(SDL_SCANCODE_D, 1), ACTION_NONE);
    assert_int_equal(tap(SDL_SCANCODE_D, KMOD_NONE, 'd'), ACTION_EAST);
    assert_int_equal(hold(SDL_SCANCODE_D, 1), ACTION_EAST);
    assert_int_equal(hold(SDL_SCANCODE_P, 1), ACTION_NONE);
}

static void plug_in(void) {
    while (!SDL_WasInit(SDL_INIT_GAMECONTROLLER))
        next_press(10);
    int device = SDL_JoystickAttachVirtual(SDL_JOYSTICK_TYPE_GAMECONTROLLER,
                                           SDL_CONTROLLER_AXIS_MAX, SDL_CONTROLLER_BUTTON_MAX, 0);
    assert_int_equal(only_action(), ACTION_NONE);
    pad = SDL_JoystickFromInstanceID(SDL_JoystickGetDeviceInstanceID(device));
    assert_non_null(pad); /* the game has opened it */
}

/* These skip the wait for the game's next poll. */
static Action set_button(SDL_GameControllerButton button, bool down) {
    SDL_JoystickSetVirtualButton(pad, button, down);
    SDL_GameControllerUpdate();
    Press press = next_press(0);
    return press.repeat ? ACTION_NONE : press.action;
}

static Action set_axis(SDL_GameControllerAxis axis, Sint16 value) {
    SDL_JoystickSetVirtualAxis(pad, axis, value);
    SDL_GameControllerUpdate();
    Press press = next_press(0);
    return press.repeat ? ACTION_NONE : press.action;
}

TEST(a_held_button_repeats_until_it_is_released) {
    plug_in();
    SDL_JoystickSetVirtualButton(pad, SDL_CONTROLLER_BUTTON_DPAD_LEFT, true);
    for (int i = 0; i < 3; i++) {
        Press press = next_press(PATIENCE_MS);
        assert_true(press.action == ACTION_WEST && press.repeat == (i > 0));
    }
    SDL_JoystickSetVirtualButton(pad, SDL_CONTROLLER_BUTTON_DPAD_LEFT, false);
    assert_int_equal(next_press(300).action, ACTION_NONE);
}

TEST(unplugging_ends_a_hold) {
    plug_in();
    assert_int_equal(set_button(SDL_CONTROLLER_BUTTON_DPAD_UP, true), ACTION_NORTH);
    SDL_JoystickDetachVirtual(SDL_NumJoysticks() - 1);
    assert_int_equal(next_press(500).action, ACTION_NONE);
    plug_in();
    assert_int_equal(set_button(SDL_CONTROLLER_BUTTON_Y, true), ACTION_BAG);
}

TEST(a_trembling_stick_presses_once) {
    plug_in();
    assert_int_equal(set_axis(SDL_CONTROLLER_AXIS_LEFTX, 0), ACTION_NONE);
    assert_int_equal(set_axis(SDL_CONTROLLER_AXIS_LEFTX, 9000), ACTION_NONE);
    assert_int_equal(set_axis(SDL_CONTROLLER_AXIS_LEFTX, 21000), ACTION_EAST);
    assert_int_equal(set_axis(SDL_CONTROLLER_AXIS_LEFTX, 19000), ACTION_NONE);
    assert_int_equal(set_axis(SDL_CONTROLLER_AXIS_LEFTX, 21000), ACTION_NONE);
    assert_int_equal(set_axis(SDL_CONTROLLER_AXIS_LEFTY, -22000), ACTION_NONE);
    assert_int_equal(set_axis(SDL_CONTROLLER_AXIS_LEFTX, 0), ACTION_NORTH);
}

TEST(every_action_has_a_button) {
    plug_in();
    bool reached[ACTION_COUNT + 1] = {0};
    for (int with_trigger = 0; with_trigger <= 1; with_trigger++) {
        set_axis(SDL_CONTROLLER_AXIS_TRIGGERLEFT, with_trigger ? FULL : -FULL);
        for (SDL_GameControllerButton button = 0; button < SDL_CONTROLLER_BUTTON_MAX; button++) {
            reached[set_button(button, true)] = true;
            set_button(button, false);
        }
        set_axis(SDL_CONTROLLER_AXIS_TRIGGERRIGHT, -FULL);
        reached[set_axis(SDL_CONTROLLER_AXIS_TRIGGERRIGHT, FULL)] = true;
    }
    for (Action action = ACTION_NORTH; action <= ACTION_MENU; action++)
        if (!reached[action])
            fail_msg("no button for %s", action_info[action].title);
}

static void assert_label(Action action, const char *expected) {
    InputLabel label = input_labels(input, action);
    assert_string_equal(label.text, expected);
}

TEST(labels_follow_the_device_last_used) {
    assert_label(ACTION_NORTH, "W / ↑ / Num 8");
    plug_in();
    set_button(SDL_CONTROLLER_BUTTON_A, true);
    set_button(SDL_CONTROLLER_BUTTON_A, false);
    assert_label(ACTION_DROP, "LT+X");
    assert_label(ACTION_CONFIRM, "A");
    tap(SDL_SCANCODE_W, KMOD_NONE, 'w');
    assert_label(ACTION_BACK, "Esc");
}

#define INPUT_TEST(name) cmocka_unit_test_setup_teardown(name, set_up, tear_down)

int main(void) {
    const struct CMUnitTest tests[] = {
        INPUT_TEST(a_key_and_its_text_give_one_action),
        INPUT_TEST(the_numpad_moves_with_num_lock_on_or_off),
        INPUT_TEST(a_context_lays_its_keys_over_those_of_play),
        INPUT_TEST(queued_repeats_count_once_and_not_after_release),
        INPUT_TEST(an_ended_hold_needs_a_new_press),
        INPUT_TEST(a_held_button_repeats_until_it_is_released),
        INPUT_TEST(unplugging_ends_a_hold),
        INPUT_TEST(a_trembling_stick_presses_once),
        INPUT_TEST(every_action_has_a_button),
        INPUT_TEST(labels_follow_the_device_last_used),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
