/* The editor by touch alone. */
#include "editor/screens/desk.h"
#include "ui/tour.h"

#define ROOM                                                                                       \
    "map puzzle\n---------\n|.......|\n|.......|\n|@.....<|\n|.......|\n|.......|\n---------\n"

static void tap_cell(int x, int y) {
    fingers_tap(desk_cell_pixel((Point){x, y}));
}

static void drag_cells(Point from, Point to) {
    fingers_drag(desk_cell_pixel(from), desk_cell_pixel(to));
}

static void open_new_puzzle(void) {
    tour_open((WindowOptions){.still = true});
    tour_tap("Your levels");
    tour_check("levels", "New puzzle");
    tour_tap("New puzzle");
}

static void assert_has_row(const char *row) {
    if (!strstr(desk_text(), row))
        fail_msg("no '%s' in\n%s", row, desk_text());
}

static void type(const char *keys) {
    for (; *keys; keys++)
        fingers_tap_on((char[]){*keys, '\0'});
}

static void draw_prove_and_play(void) {
    open_new_puzzle();
    drag_cells((Point){4, 1}, (Point){4, 5});
    assert_has_row("|@..-..<|");
    desk_settle();
    assert_shows("Cannot be won");
    tour_tap("Erase");
    tap_cell(4, 2);
    desk_settle();
    tour_look("editor", "Par 8");
    tour_tap("Undo");
    desk_settle();
    assert_shows("Cannot be won");
    tour_tap("Redo");
    desk_settle();
    tour_tap("Check");
    tour_check("editor-report", "A way to win");
    tour_back(1);

    tour_tap("Play");
    tour_step(NORTH);
    for (int i = 0; i < 6; i++)
        tour_step(EAST);
    tour_step(SOUTH);
    driver_wait(2000);
    tour_check("editor-solved", "solved");
    tour_tap("Back to the editor");

    tour_tap("Menu");
    tour_check("editor-menu", "Save");
    tour_tap("Properties");
    tour_check("editor-properties", "Title");
    tour_tap("Title");
    tour_tap("ABC");
    type("G");
    tour_tap("123");
    type("4");
    tour_tap("abc");
    type("p");
    tour_check("text-entry", "G4p");
    tour_tap("Done");
    tour_back(1);
    tour_tap("Menu");
    tour_tap("Copy share code");
    tour_look("editor-toast", "code");
    tour_tap("Back");
    tour_check("editor-close", "Discard");
    tour_tap("Save and close");
    tour_tap("Done");
    assert_false(desk_is_editing());
    assert_non_null(strstr(shell_output("cat .local/share/stepwell/levels/g4p.txt"), "|@..-..<|"));
    tour_tap("G4p");
    tour_check("own-level", "Edit");
}

TEST(a_puzzle_is_drawn_proved_played_and_saved) {
    tour_each_phone(draw_prove_and_play);
}

static void visit_dialogs(void) {
    open_new_puzzle();
    tour_tap("Monsters");
    fingers_long_press(tour_reach("snake"));
    tour_look("editor-swatch", "snake.");
    tour_tap("snake");
    tap_cell(4, 2);
    tour_look("editor-monsters", "snake");
    fingers_long_press(desk_cell_pixel((Point){4, 2}));
    tour_check("editor-details", "Facing");
    tour_tap("Asleep");
    assert_has_row("asleep");
    tour_tap("Carrying");
    tour_check("editor-picker", "nothing");
    tour_back(2);
    tour_tap("Menu");
    tour_tap("Resize");
    tour_tap("Right edge ▶");
    tour_check("editor-resize", "10×7");
    tour_back(1);
    tour_tap("Menu");
    tour_tap("Help");
    tour_check("editor-help", "Two fingers");
    tour_back(1);
    tour_tap("Menu");
    tour_tap("Properties");
    tour_tap("Food");
    type("37");
    tour_tap("Done");
    assert_has_row("food = 37");
    tour_tap("Bag");
    tour_check("editor-bag", "Add a thing");
    tour_back(1);
    tour_tap("Blessings");
    tour_tap("Add a blessing");
    tour_check("editor-blessings", "none");
    tour_back(3);
}

TEST(every_dialog_suits_fingers) {
    tour_each_phone(visit_dialogs);
}

static void open_room(void) {
    shell_write_file("level.txt", ROOM);
    fingers_open(phones[0],
                 (WindowOptions){.edit = true, .level_path = driver_path("level.txt").text});
}

TEST(a_rectangle_is_dragged_or_tapped_and_a_thing_is_carried) {
    open_room();
    fingers_tap_on("Rectangle");
    drag_cells((Point){2, 1}, (Point){3, 2});
    assert_has_row("|.--....|\n|.--....|");
    tap_cell(5, 4);
    assert_shows("Other corner");
    tap_cell(6, 5);
    assert_has_row("|....--.|\n|....--.|");
    fingers_tap_on("Move");
    drag_cells((Point){1, 3}, (Point){3, 3});
    assert_has_row("|..@...<|");
}

static void send_pair(Uint32 type, Point at) {
    fingers_send(type, 0, at);
    fingers_send(type, 1, (Point){at.x, at.y + 150});
}

TEST(two_fingers_zoom_and_pan_without_drawing) {
    open_room();
    const Camera *camera = viewport_camera(desk_bench()->viewport);
    int whole = camera->cell_size;
    Point middle = desk_cell_pixel((Point){4, 3});
    fingers_pinch(middle, 150, 600);
    assert_true(camera->cell_size >= 2 * whole);
    assert_true(point_equal(camera_cell_at(camera, middle), (Point){4, 3}));

    int left = camera->origin.x;
    send_pair(SDL_FINGERDOWN, middle);
    for (int step = 1; step <= 10; step++)
        send_pair(SDL_FINGERMOTION, (Point){middle.x + 20 * step, middle.y});
    send_pair(SDL_FINGERUP, (Point){middle.x + 200, middle.y});
    assert_in_range(camera->origin.x - left, 200 - TILE * 2, 200 + TILE * 2);

    fingers_pinch(middle, 800, 100);
    assert_int_equal(camera->cell_size, whole);
    assert_string_equal(desk_text(), ROOM);
}

TEST(a_first_finger_that_slides_before_the_second_lands_leaves_no_mark) {
    for (int slow = 0; slow <= 1; slow++) {
        open_room();
        Point at = desk_cell_pixel((Point){3, 2});
        fingers_send(SDL_FINGERDOWN, 0, desk_cell_pixel((Point){2, 2}));
        fingers_send(SDL_FINGERMOTION, 0, at);
        assert_has_row("|.--....|");
        driver_wait(slow ? 1000 : 50);
        fingers_send(SDL_FINGERDOWN, 1, (Point){at.x, at.y + 150});
        send_pair(SDL_FINGERMOTION, (Point){at.x + 10, at.y});
        send_pair(SDL_FINGERUP, (Point){at.x + 10, at.y});
        assert_int_equal(strcmp(desk_text(), ROOM) != 0, slow);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        DRIVER_TEST(a_puzzle_is_drawn_proved_played_and_saved),
        DRIVER_TEST(every_dialog_suits_fingers),
        DRIVER_TEST(a_rectangle_is_dragged_or_tapped_and_a_thing_is_carried),
        DRIVER_TEST(two_fingers_zoom_and_pan_without_drawing),
        DRIVER_TEST(a_first_finger_that_slides_before_the_second_lands_leaves_no_mark),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
