/* Nothing on the editor's screens is cut or overlaps, at any size and on any device. */
#include "editor/screens/desk.h"

#define LEVEL                                                                                      \
    "author = Someone With A Very Long Name Indeed, And Then Some More Of It\nfod = 3\n"           \
    "goal = survive 12\nhero = wrestler\nbag = sleep powder 255, iron sandals, spear\n"            \
    "blessings = crossfire -> recharge, dodge -> guard 99\n"                                       \
    "1 = mending root mother, facing south, asleep, carrying sleep powder 255, on crumbling "      \
    "floor\n"                                                                                      \
    "map puzzle: A Title That Goes On For Longer Than Any Bar Could Hold, Even In A Wide Window, " \
    "And On\n"                                                                                     \
    "@1.<\n....\n"

static void check(void) {
    Error error;
    if (!typeset_check(driver_app()->shell.painter, &error))
        fail_msg("%s", error.message);
}

/* Each key is pressed, and each picture checked. */
static void visit(const char *keys) {
    for (; *keys; keys++) {
        desk_keys((char[]){*keys, '\0'});
        check();
    }
}

static void visit_editor(void) {
    desk_settle();
    visit(">2 " ESCAPE "\tvvvvvvvvvvvvvvvvvvvvv\n");
    visit("evvv\nv" ESCAPE "vv" ESCAPE "m>" ESCAPE "k" ESCAPE);
    visit("p\n" ESCAPE "vvvvvvvvvvvvvvv\n\n" ESCAPE ESCAPE "v\n\n" ESCAPE ESCAPE ESCAPE);
    visit(ESCAPE "^^\n" ESCAPE "q" ESCAPE);
    for (int i = 0; i < desk_bench()->buttons.count; i++) {
        Rect area = desk_bench()->buttons.items[i].area;
        driver_hover(rect_centre(painter_to_pixels(driver_app()->shell.painter, area)));
        check();
    }
    for (const char *button = "YYRBSB"; *button; button++) {
        desk_pad((char[]){*button, '\0'});
        check();
    }
}

static void visit_all(int width, int height, int scale) {
    shell_output("mkdir -p .config/stepwell .local/share/stepwell/levels && "
                 "echo 'ui_scale = %d' >.config/stepwell/settings.ini",
                 scale);
    shell_write_file(".local/share/stepwell/levels/long.txt", LEVEL);
    desk_open(LEVEL);
    driver_resize(width, height);
    assert_int_equal(painter_scale(driver_app()->shell.painter), scale);
    visit_editor();
    desk_open_levels();
    driver_resize(width, height);
    visit("\n^\n" ESCAPE ESCAPE "^\n^\n");
    assert_shows("Delete this level?");
}

TEST(at_640_by_480) {
    visit_all(640, 480, 1);
}

TEST(at_1280_by_720) {
    visit_all(1280, 720, 2);
}

TEST(at_the_largest_scale_for_1280_by_720) {
    visit_all(1280, 720, 3);
}

TEST(at_3840_by_2160) {
    visit_all(3840, 2160, 6);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        DRIVER_TEST(at_640_by_480),
        DRIVER_TEST(at_1280_by_720),
        DRIVER_TEST(at_the_largest_scale_for_1280_by_720),
        DRIVER_TEST(at_3840_by_2160),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
