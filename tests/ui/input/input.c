/* Events go through SDL's own queue, and the gamepad is one of SDL's virtual devices. */
#include "ui/input/input.h"

#include "base/text.h"
#include "support/check.h"
#include "ui/input/gamepad.h"

enum { PATIENCE_MS = 60000, FULL = SDL_JOYSTICK_AXIS_MAX };

static Input *input;
static InputContext context;
static SDL_Joystick *pad;

static int set_up(void **state) {
    (void)state;
    SDL_setenv("SDL_VIDEODRIVER", "dummy", 1);
    if (SDL_Init(SDL_INIT_VIDEO) != 0)
        return -1;
    SDL_EnableScreenSaver();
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
        .key = {
            .type = type,
            .repeat = repeat,
            .keysym = {.scancode = code, .sym = SDL_GetKeyFromScancode(code), .mod = modifiers}}});
}

/* Not through the queue: sdl2-compat crashes on a text event that is pushed. */
static Action give_text(const char *text) {
    SDL_Event event = {.type = SDL_TEXTINPUT};
    text_copy(event.text.text, sizeof event.text.text, text);
    return input_translate(input, &event, context).action;
}

static Action tap(SDL_Scancode code, Uint16 modifiers, char text) {
    push_key(SDL_KEYDOWN, code, modifiers, false);
    push_key(SDL_KEYUP, code, modifiers, false);
    Action of_key = only_action();
    Action of_text = text ? give_text((char[]){text, '\0'}) : ACTION_NONE;
    assert_true(of_key == ACTION_NONE || of_text == ACTION_NONE);
    return of_key == ACTION_NONE ? of_text : of_key;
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

TEST(text_input_is_on_only_while_a_symbol_is_typed) {
    assert_false(SDL_IsTextInputActive());
    push_key(SDL_KEYDOWN, SDL_SCANCODE_P, KMOD_NONE, false);
    assert_false(SDL_IsTextInputActive());
    assert_int_equal(only_action(), ACTION_POTION);
    push_key(SDL_KEYDOWN, SDL_SCANCODE_SLASH, KMOD_LSHIFT, false);
    assert_true(SDL_IsTextInputActive());
    only_action();
    assert_false(SDL_IsTextInputActive());
}

TEST(a_sticky_shift_makes_a_symbol) {
    SDL_version version;
    SDL_GetVersion(&version);
    if (version.patch >= 50)
        skip(); /* sdl2-compat does not show one */
    tap(SDL_SCANCODE_LSHIFT, KMOD_LSHIFT, 0);
    push_key(SDL_KEYDOWN, SDL_SCANCODE_SLASH, KMOD_NONE, false);
    SDL_PushEvent(&(SDL_Event){.text = {.type = SDL_TEXTINPUT, .text = "?"}});
    assert_int_equal(only_action(), ACTION_HELP);
}

TEST(an_input_methods_wide_symbol_counts_as_the_plain_one) {
    assert_int_equal(give_text("？"), ACTION_HELP);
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
    assert_int_equal(tap(SDL_SCANCODE_KP_4, KMOD_NUM, '4'), ACTION_OTHER);
    assert_int_equal(stroke_digit(input_last_stroke(input)), '4');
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

static void unplug(void) {
    int device = 0;
    while (SDL_JoystickGetDeviceInstanceID(device) != SDL_JoystickInstanceID(pad))
        device++;
    assert_int_equal(SDL_JoystickDetachVirtual(device), 0);
}

/* It skips the wait for the game's next poll, and leaves no event behind. */
static Action poll_pads(void) {
    SDL_GameControllerUpdate();
    Action action = ACTION_NONE;
    for (Press press = next_press(0); press.action != ACTION_NONE; press = next_press(0))
        if (!press.repeat)
            action = press.action;
    return action;
}

static Action set_button(SDL_GameControllerButton button, bool down) {
    SDL_JoystickSetVirtualButton(pad, button, down);
    return poll_pads();
}

static Action set_axis(SDL_GameControllerAxis axis, Sint16 value) {
    SDL_JoystickSetVirtualAxis(pad, axis, value);
    return poll_pads();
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
    unplug();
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

TEST(each_pad_has_its_own_stick_and_trigger) {
    plug_in();
    SDL_Joystick *first = pad;
    set_axis(SDL_CONTROLLER_AXIS_LEFTX, 0);
    set_axis(SDL_CONTROLLER_AXIS_TRIGGERLEFT, -FULL);
    plug_in();
    SDL_Joystick *second = pad;
    set_axis(SDL_CONTROLLER_AXIS_TRIGGERLEFT, -FULL);
    pad = first;
    assert_int_equal(set_axis(SDL_CONTROLLER_AXIS_LEFTX, FULL), ACTION_EAST);
    pad = second;
    assert_int_equal(set_axis(SDL_CONTROLLER_AXIS_LEFTX, 3000), ACTION_NONE);
    set_axis(SDL_CONTROLLER_AXIS_TRIGGERLEFT, FULL);
    pad = first;
    assert_int_equal(set_axis(SDL_CONTROLLER_AXIS_LEFTX, FULL - 500), ACTION_NONE);
    assert_int_equal(set_button(SDL_CONTROLLER_BUTTON_X, true), ACTION_POTION);
}

TEST(a_hold_outlasts_another_pads_release_and_unplugging) {
    plug_in();
    SDL_Joystick *first = pad;
    plug_in();
    set_button(SDL_CONTROLLER_BUTTON_DPAD_UP, true);
    SDL_JoystickSetVirtualButton(first, SDL_CONTROLLER_BUTTON_DPAD_UP, true);
    assert_int_equal(poll_pads(), ACTION_NORTH);
    set_button(SDL_CONTROLLER_BUTTON_DPAD_UP, false);
    unplug();
    Press press = next_press(PATIENCE_MS);
    assert_true(press.action == ACTION_NORTH && press.repeat);
}

TEST(a_press_holds_off_the_screensaver_until_the_pad_is_gone) {
    plug_in();
    assert_true(SDL_IsScreenSaverEnabled());
    set_button(SDL_CONTROLLER_BUTTON_Y, true);
    assert_false(SDL_IsScreenSaverEnabled());
    unplug();
    only_action();
    assert_true(SDL_IsScreenSaverEnabled());
}

TEST(the_screensaver_comes_back_when_a_pad_is_left_alone) {
    Gamepad alone = {0};
    SDL_Event event = {.cbutton = {.type = SDL_CONTROLLERBUTTONDOWN}};
    gamepad_read(&alone, &event);
    gamepad_wait_event(&alone, &event, 2);
    assert_false(SDL_IsScreenSaverEnabled());
    alone.awake_until = SDL_GetTicks64();
    gamepad_wait_event(&alone, &event, 0);
    assert_true(SDL_IsScreenSaverEnabled());
    gamepad_stop(&alone);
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
    set_axis(SDL_CONTROLLER_AXIS_RIGHTX, FULL);
    reached[ACTION_PREVIEW] = input_lean(input) == ACTION_EAST;
    /* In a puzzle these two stand in; screens/puzzles.c presses them there. */
    reached[ACTION_UNDO] = reached[ACTION_EXPLORE];
    reached[ACTION_RESTART] = reached[ACTION_GIVE_UP];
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
        INPUT_TEST(text_input_is_on_only_while_a_symbol_is_typed),
        INPUT_TEST(a_sticky_shift_makes_a_symbol),
        INPUT_TEST(an_input_methods_wide_symbol_counts_as_the_plain_one),
        INPUT_TEST(the_numpad_moves_with_num_lock_on_or_off),
        INPUT_TEST(a_context_lays_its_keys_over_those_of_play),
        INPUT_TEST(queued_repeats_count_once_and_not_after_release),
        INPUT_TEST(an_ended_hold_needs_a_new_press),
        INPUT_TEST(a_held_button_repeats_until_it_is_released),
        INPUT_TEST(unplugging_ends_a_hold),
        INPUT_TEST(a_trembling_stick_presses_once),
        INPUT_TEST(each_pad_has_its_own_stick_and_trigger),
        INPUT_TEST(a_hold_outlasts_another_pads_release_and_unplugging),
        INPUT_TEST(a_press_holds_off_the_screensaver_until_the_pad_is_gone),
        INPUT_TEST(the_screensaver_comes_back_when_a_pad_is_left_alone),
        INPUT_TEST(every_action_has_a_button),
        INPUT_TEST(labels_follow_the_device_last_used),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
