/* One level is made, tried and saved by keyboard alone, by mouse alone and by gamepad alone. */
#include "editor/screens/desk.h"

#define FINISHED                                                                                   \
    "food = 98\n\n[legend]\n1 = bat, asleep\n\nmap puzzle: qw\n"                                   \
    "----------\n|..-.....|\n|..-.....|\n|@..1..<.|\n|..--....|\n|..--....|\n----------\n"

static void check_saved(void) {
    assert_string_equal(shell_output("cat .local/share/stepwell/levels/qw.txt"), FINISHED);
    assert_false(desk_is_editing());
}

static void check_is_on_trial(void) {
    assert_false(shell_is_top(&driver_app()->shell, desk_bench()));
    assert_shows("Food: 98");
}

static void open_new(void) {
    driver_open((WindowOptions){.edit = true});
}

TEST(by_keyboard) {
    open_new();
    desk_keys(">>^");
    desk_key_event(SDL_KEYDOWN, SDL_SCANCODE_SPACE, 0);
    desk_keys("^");
    desk_key_event(SDL_KEYUP, SDL_SCANCODE_SPACE, 0);
    desk_keys("vvv2 >v 4^^ u"); /* a rectangle, and a fill that is undone */
    desk_keys("\t");
    driver_key(SDL_SCANCODE_PAGEDOWN);
    driver_key(SDL_SCANCODE_PAGEDOWN);
    desk_keys(">\n1> 7 < "); /* a bat, which is then moved */
    desk_keys("ev\n" ESCAPE "m>" ESCAPE "p");
    driver_choose("Food");
    desk_type_text("0");
    desk_keys("\n");
    assert_shows("from 1 to 9999");
    desk_keys("\b");
    desk_type_text("98");
    desk_keys("\n" ESCAPE);
    driver_key(SDL_SCANCODE_F5);
    check_is_on_trial();
    driver_key(SDL_SCANCODE_F5);
    desk_shortcut(SDL_SCANCODE_S);
    desk_type_text("w");
    desk_keys("<");
    desk_type_text("q");
    desk_keys("\nq");
    check_saved();
}

static void click_cell(int x, int y) {
    desk_drag((Point){x, y}, (Point){x, y}, SDL_BUTTON_LEFT);
}

/* The last line on the screen that is just that. */
static void click_exactly(const char *text) {
    int count = 0;
    const TextRecord *records = typeset_records(driver_app()->shell.painter, &count);
    while (count > 0 && strcmp(records[count - 1].text, text) != 0)
        count--;
    assert_true(count > 0);
    desk_click_area(records[count - 1].area);
}

TEST(by_mouse) {
    open_new();
    desk_drag((Point){3, 1}, (Point){3, 3}, SDL_BUTTON_LEFT);
    desk_drag((Point){3, 3}, (Point){3, 3}, SDL_BUTTON_RIGHT);
    desk_click_order((Order)TOOL_RECTANGLE);
    desk_drag((Point){3, 4}, (Point){4, 5}, SDL_BUTTON_LEFT);
    desk_click_order((Order)TOOL_FILL);
    click_cell(5, 1);
    desk_click_order(ORDER_UNDO);
    desk_click_order((Order)TOOL_ERASE);
    driver_click_text("Monsters");
    desk_click_swatch("bat");
    click_cell(5, 3);
    desk_click_order((Order)TOOL_MOVE);
    click_cell(5, 3);
    click_cell(4, 3);
    desk_click_order((Order)TOOL_DETAILS);
    click_cell(4, 3);
    driver_click_text("Asleep");
    driver_click_text("Back");
    driver_click_text("Resize");
    driver_click_text("Right edge");
    driver_click_text("Back");
    driver_click_text("Properties");
    driver_click_text("Food");
    click_exactly("9");
    click_exactly("8");
    click_exactly("Done");
    driver_click_text("Back");
    desk_click_order(ORDER_PLAY);
    check_is_on_trial();
    driver_click_text("Edit");
    desk_click_order(ORDER_MENU);
    driver_click_text("Close the editor");
    driver_click_text("Save and close");
    click_exactly("q");
    click_exactly("w");
    click_exactly("Done");
    check_saved();
}

TEST(by_pad) {
    open_new();
    desk_pad(">>^A^Avvv]A>vA]]^^A"); /* two walls, a rectangle and a fill */
    desk_pad_with_trigger("<");
    desk_pad("Y]]>A[[[>A[[A<A"); /* a bat, which is then moved */
    desk_pad("RvABS");
    driver_choose_by_pad("Resize");
    desk_pad(">B");
    desk_pad_with_trigger("^");
    desk_pad("vvvvvvvv<Bb");
    check_is_on_trial();
    desk_pad_with_trigger("LY");
    desk_pad("A>A^^<A"); /* q, w and Done */
    desk_pad_with_trigger("B");
    check_saved();
}

TEST(the_solver_follows_the_changes_and_gives_its_answer) {
    desk_open("par = 2\nmap puzzle\n@.<\n...\n");
    assert_shows("Solving");
    desk_settle();
    assert_shows("Can be won. Par 2");
    desk_keys("> k");
    assert_shows("Solving");
    desk_settle();
    assert_shows("↓ → → ↑");
    desk_keys(ESCAPE);
    assert_shows("Par 4, but its properties say 2");
    desk_keys("v ");
    desk_settle();
    assert_shows("Cannot be won");
    assert_int_equal(driver_wait(10000), NEVER);
}

TEST(a_level_without_its_hero_is_drawn_but_not_played) {
    desk_open("map cavern\nP.X\n");
    driver_key(SDL_SCANCODE_DELETE);
    assert_shows("Unfinished: the map has no hero");
    driver_key(SDL_SCANCODE_F5);
    assert_shows("It cannot be played yet");
    desk_shortcut(SDL_SCANCODE_Z);
    assert_hides("Unfinished");
    desk_key_event(SDL_KEYDOWN, SDL_SCANCODE_Z, KMOD_LCTRL | KMOD_LSHIFT);
    assert_string_equal(desk_text(), "map cavern\n..X\n");
}

TEST(picking_copies_details_and_turning_sets_them) {
    desk_open("1 = plated rat, asleep\nmap puzzle\n@1..<\n");
    desk_keys(">i> r");
    assert_string_equal(desk_text(),
                        "1 = plated rat, asleep\n2 = plated rat, facing north, asleep\n"
                        "map puzzle\n@12.<\n");
    desk_keys("e");
    driver_choose("Carrying");
    driver_choose("ration");
    driver_choose("Number");
    desk_keys("12\nv>");
    assert_contains(desk_text(),
                    "2 = plated rat, facing north, asleep, carrying ration 12, on hallway\n");
}

TEST(the_hero_is_given_a_goal_a_bag_and_blessings) {
    desk_open("map puzzle\n@.<\n");
    desk_keys("pvvvvv<v>vv>");
    driver_choose("Bag");
    driver_choose("Add a thing");
    driver_choose("spear");
    desk_keys(">>" ESCAPE);
    driver_choose("Blessings");
    desk_keys("\n");
    driver_key(SDL_SCANCODE_HOME);
    desk_keys("v\n>");
    assert_string_equal(desk_text(), "goal = survive 6\nhero = acrobat\nbag = spear 1\n"
                                     "blessings = dodge -> feed 3\n\nmap puzzle\n@.<\n");
    desk_keys(ESCAPE "\b");
    assert_null(strstr(desk_text(), "blessings"));
}

TEST(the_largest_map_scrolls_to_its_far_corner_and_zooms_out_whole) {
    shell_output("(echo map expedition; echo '@<'; yes $(printf %%0256d 0 | tr 0 .) 2>&- | head -n "
                 "255) >level.txt");
    desk_open(NULL);
    const Viewport *viewport = desk_bench()->viewport;
    Point corner = {CHART_MAX_SIDE - 1, CHART_MAX_SIDE - 1};
    assert_false(rect_contains(viewport_camera(viewport)->area, desk_cell_pixel(corner)));
    driver_hover(rect_centre(viewport_camera(viewport)->area));
    for (int i = 0; i < 3; i++)
        driver_wheel(-1);
    assert_true(viewport_shows_whole_map(viewport));
    driver_hover(desk_cell_pixel(corner));
    driver_wheel(1);
    desk_keys(">v ");
    assert_true(rect_contains(viewport_camera(viewport)->area, desk_cell_pixel(corner)));
    assert_int_equal(chart_meaning(bench_chart(desk_bench()), corner).ground, TERRAIN_WALL);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        DRIVER_TEST(by_keyboard),
        DRIVER_TEST(by_mouse),
        DRIVER_TEST(by_pad),
        DRIVER_TEST(the_solver_follows_the_changes_and_gives_its_answer),
        DRIVER_TEST(a_level_without_its_hero_is_drawn_but_not_played),
        DRIVER_TEST(picking_copies_details_and_turning_sets_them),
        DRIVER_TEST(the_hero_is_given_a_goal_a_bag_and_blessings),
        DRIVER_TEST(the_largest_map_scrolls_to_its_far_corner_and_zooms_out_whole),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
