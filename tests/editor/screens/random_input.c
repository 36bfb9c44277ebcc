/* Random keys, buttons and clicks must never crash the editor, spoil its layout or break its undo.
 */
#include "editor/screens/desk.h"

enum { STEPS = 1200 };

static Rng rng;

static int below(int count) {
    return rng_range(&rng, 0, count - 1);
}

static void press_any_key(void) {
    static const char keys[] = "<>^v<>^v<>^v    \n\n\t\b12345678uyierpmk-=" ESCAPE ESCAPE;
    static const SDL_Scancode shortcuts[] = {SDL_SCANCODE_Z, SDL_SCANCODE_Y, SDL_SCANCODE_C,
                                             SDL_SCANCODE_V};
    int choice = below(40);
    if (choice == 0)
        desk_shortcut(shortcuts[below(COUNT_OF(shortcuts))]);
    else if (choice == 1)
        desk_key_event(SDL_KEYDOWN, SDL_SCANCODE_SPACE, 0);
    else if (choice == 2)
        desk_type_text(below(2) ? "é%n\"" : "7");
    else
        desk_keys((char[]){keys[below(sizeof keys - 1)], '\0'});
}

static void use_mouse(void) {
    Point pixel = {below(640), 0};
    pixel.y = below(480);
    int choice = below(8);
    if (choice < 3)
        driver_click(pixel, choice == 0 ? SDL_BUTTON_RIGHT : SDL_BUTTON_LEFT);
    else if (choice < 5)
        driver_send((SDL_Event){.button = {.type = SDL_MOUSEBUTTONUP}});
    else if (choice == 5)
        driver_wheel(below(2) ? 1 : -1);
    else
        driver_send((SDL_Event){.motion = {.type = SDL_MOUSEMOTION,
                                           .state = choice == 6 ? SDL_BUTTON_MMASK : 0,
                                           .x = pixel.x,
                                           .y = pixel.y}});
}

static void take_step(void) {
    static const char buttons[] = "AAABXYSLR[]^v<>";
    char button[] = {buttons[below(sizeof buttons - 1)], '\0'};
    int device = below(20);
    if (device < 10)
        press_any_key();
    else if (device < 15)
        use_mouse();
    else if (device < 18)
        desk_pad(button);
    else if (device == 18)
        desk_pad_with_trigger(button[0] == 'S' || button[0] == 'R' ? "A" : button);
    else
        driver_wait(300);
}

static void hammer(const char *text, uint64_t seed) {
    rng = rng_stream(seed, STREAM_DICE, 0);
    int changes = 0;
    for (int steps = 0; steps < STEPS;) {
        shell_output("rm -rf .local");
        desk_open(text);
        for (; steps < STEPS && desk_is_editing(); steps++) {
            Error error;
            changes += manuscript_can_undo(bench_manuscript(desk_bench()));
            take_step();
            if (!typeset_check(driver_app()->shell.painter, &error))
                fail_msg("step %d: %s", steps, error.message);
        }
        if (desk_is_editing()) {
            while (manuscript_undo(bench_manuscript(desk_bench())))
                continue;
            assert_string_equal(desk_text(), text);
        }
        driver_close();
    }
    assert_true(changes > STEPS / 2);
}

TEST(in_a_puzzle) {
    hammer("# mine\r\n1 = rat, asleep\r\nmap puzzle\r\n------\r\n|@.1<|  # the one row\r\n------",
           1);
}

TEST(in_a_cavern) {
    hammer("map cavern\nwwwwww\nwP.E.X\nw..\nwwwwww\n", 2);
}

TEST(in_a_map_of_one_cell) {
    hammer("map expedition\n.", 3);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        DRIVER_TEST(in_a_puzzle),
        DRIVER_TEST(in_a_cavern),
        DRIVER_TEST(in_a_map_of_one_cell),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
