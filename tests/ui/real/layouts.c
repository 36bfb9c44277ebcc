/* Real keyboard layouts and key repeat. Keys are pressed by their X key codes, which are places. */
#include "ui/real/desktop.h"

#include "base/array.h"
#include "store/files/paths.h"

#define US_W " 25"
#define US_A " 38"
#define US_S " 39"
#define US_D " 40"
#define US_Q " 24"
#define US_R " 27"
#define US_P " 33"
#define US_M "58"
#define US_V "55"
#define US_1 " 10"
#define US_6 " 15"
#define US_7 "16"
#define US_EQUALS "21"
#define US_COMMA "59"
#define US_SLASH " 61"
#define NUMPAD_6 " 85"
#define NUM_LOCK " 77"
#define SHIFT " 50+"
#define CONTROL " 37+"
#define CAPS_LOCK " 66"
#define ESCAPE_KEY " 9"
#define ESCAPE " Escape"

#define EVERY_WAY US_D US_D US_S US_S US_W US_A

static void start_with(const char *layout) {
    shell_write_file("level.txt", "9X9 h1,1 z8,8\n");
    desktop_run(path_format("setxkbmap %s", layout).text);
    desktop_start_game("level.txt --seed 1 --save run");
}

static void assert_played(const char *keys) {
    desktop_close_game();
    assert_string_equal(
        shell_output("stepwell --headless --json --continue --save run"),
        shell_output(
            "stepwell --headless --json level.txt --seed 1 --keys %s | " LAST_LINE_AS_RESUMED,
            keys));
}

static void assert_zoom(const char *zoom) {
    assert_contains(shell_output("grep map_zoom .config/stepwell/settings.ini"), zoom);
}

/* A move that is pressed while help or a question is open takes no turn. */
TEST(azerty) {
    shell_output("mkdir -p .config/stepwell; echo 'map_zoom = 5' > .config/stepwell/settings.ini");
    start_with("fr");
    desktop_run("xdotool key" EVERY_WAY SHIFT US_COMMA SHIFT US_M US_D ESCAPE US_Q US_D ESCAPE SHIFT
                    US_EQUALS US_6 US_6 US_6);
    assert_played("ddsswa.");
    assert_zoom("= 3");
}

TEST(russian) {
    shell_output("mkdir -p .config/stepwell; echo 'map_zoom = 5' > .config/stepwell/settings.ini");
    start_with("ru");
    desktop_run("xdotool key" EVERY_WAY US_SLASH SHIFT US_7 US_D ESCAPE US_Q US_D ESCAPE SHIFT
                    US_EQUALS US_P US_D);
    assert_played("ddsswa.pd");
    assert_zoom("= 6");
}

TEST(the_question_mark_is_where_each_layout_has_it) {
    static const char *const layouts[][2] = {
        {"us", "50+61"}, {"ru", "50+61"}, {"de", "50+20"}, {"br", "50+97"}, {"br", "108+25"}};
    for (int i = 0; i < COUNT_OF(layouts); i++) {
        shell_output("rm -f run*");
        start_with(layouts[i][0]);
        desktop_run(path_format("xdotool key" US_S " %s" US_D ESCAPE US_S, layouts[i][1]).text);
        assert_played("ss");
    }
}

/* The first press opens the menu, and the second closes it. */
TEST(caps_lock_and_escape_swapped) {
    start_with("us -option caps:swapescape");
    desktop_run("xdotool key" US_D CAPS_LOCK US_D CAPS_LOCK US_S ESCAPE_KEY US_S ESCAPE_KEY);
    assert_played("dss");
}

static void assert_starts_seed(const char *seed) {
    desktop_run("xdotool key Return Home Return space");
    desktop_close_game();
    assert_contains(shell_output("stepwell --headless --json --continue 2>/dev/null"), seed);
}

static void start_at_seed_box(const char *layout) {
    shell_output("mkdir -p .config/stepwell; cd .config/stepwell; "
                 "echo 'tutorial_offered = on' > settings.ini");
    desktop_run(path_format("setxkbmap %s", layout).text);
    desktop_start_game("");
    desktop_run("xdotool key Return End Return");
}

TEST(azertys_digit_row_types_a_seed_with_shift_or_without) {
    start_at_seed_box("fr");
    desktop_run("xdotool key" US_1 US_6 SHIFT US_7 NUMPAD_6);
    assert_starts_seed("\"1676\"");
}

TEST(a_seed_is_pasted_on_a_russian_layout) {
    start_at_seed_box("ru");
    desktop_run_with_clipboard("xdotool key" CONTROL US_V, "4242");
    assert_starts_seed("\"4242\"");
}

TEST(the_numpad_with_num_lock_off_and_on) {
    start_with("us");
    desktop_run("xdotool key" NUMPAD_6 NUM_LOCK NUMPAD_6 NUM_LOCK NUMPAD_6);
    assert_played("ddd");
}

TEST(the_layout_can_change_during_play) {
    start_with("us");
    desktop_await_picture("level.txt --seed 1");
    desktop_run("setxkbmap -layout us -variant dvorak && xdotool key" US_R US_D);
    assert_played("pd");
}

/* The sleep only lets repeats pile up; a longer one changes nothing. */
TEST(no_step_arrives_after_release) {
    start_with("us");
    desktop_run_while_frozen("xdotool keydown" US_D " sleep 1 keyup" US_D);
    assert_played("d");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        DESKTOP_TEST(azerty),
        DESKTOP_TEST(russian),
        DESKTOP_TEST(the_question_mark_is_where_each_layout_has_it),
        DESKTOP_TEST(caps_lock_and_escape_swapped),
        DESKTOP_TEST(azertys_digit_row_types_a_seed_with_shift_or_without),
        DESKTOP_TEST(a_seed_is_pasted_on_a_russian_layout),
        DESKTOP_TEST(the_numpad_with_num_lock_off_and_on),
        DESKTOP_TEST(the_layout_can_change_during_play),
        DESKTOP_TEST(no_step_arrives_after_release),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
