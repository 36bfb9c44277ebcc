#include "ui/tour.h"

#include "ui/draw/targets.h"

enum { MOST_DRAGS = 80, STEP_MS = 600, UP = -1, DOWN = 1 };

static Phone phone;

void tour_each_phone(void (*visit)(void)) {
    /* The narrowest and the lowest, in units and in fingers. */
    static const Phone tightest[] = {{390, 664, 3}, {844, 390, 2}, {320, 568, 1}, {568, 320, 1}};
    int count = COUNT_OF(tightest) + (getenv("STEPWELL_PICTURES") ? PHONE_COUNT : 0);
    for (int i = 0; i < count; i++) {
        phone = i < COUNT_OF(tightest) ? tightest[i] : phones[i - COUNT_OF(tightest)];
        visit();
        driver_close();
        shell_output("rm -rf .config .local");
    }
}

void tour_open(WindowOptions options) {
    fingers_open(phone, options);
}

static const Painter *painter(void) {
    return driver_app()->shell.painter;
}

/* Which is in the list, if the screen has one. */
static Target last_target(void) {
    int count = 0;
    const Target *targets = painter_targets(painter(), &count);
    assert_true(count > 0);
    Target last = targets[0];
    for (int i = 1; i < count; i++)
        if (targets[i].area.y >= last.area.y)
            last = targets[i];
    return last;
}

/* Moves the finger by less than the list's height, so that no row is passed over. False if the list
 * stayed where it was. */
static bool drag_list(int way) {
    Target before = last_target();
    Point from = rect_centre(painter_to_pixels(painter(), before.area));
    Point to = {from.x,
                from.y + way * painter_target(painter()) * painter_scale(painter()) * 3 / 2};
    fingers_send(SDL_FINGERDOWN, 0, from);
    fingers_send(SDL_FINGERMOTION, 0, to);
    fingers_send(SDL_FINGERUP, 0, to);
    Target after = last_target();
    return after.area.y != before.area.y || strcmp(after.name, before.name) != 0;
}

Point tour_reach(const char *target) {
    for (int way = UP; way <= DOWN; way += DOWN - UP)
        for (int i = 0; i < MOST_DRAGS && !fingers_can_tap(target) && drag_list(way); i++)
            assert_suits_fingers();
    return fingers_find(target);
}

void tour_tap(const char *target) {
    fingers_tap(tour_reach(target));
}

void tour_back(int times) {
    for (int i = 0; i < times; i++) {
        int open = driver_app()->shell.screens.count;
        fingers_tap_on("Back");
        assert_int_equal(driver_app()->shell.screens.count, open - 1);
    }
}

static void save_picture(const char *name) {
    const char *folder = getenv("STEPWELL_PICTURES");
    Error error;
    if (folder)
        assert_true(display_save_picture(&driver_app()->shell.display,
                                         path_format("%s/%s-%dx%d@%g.png", folder, name,
                                                     phone.width, phone.height, phone.pixel_ratio)
                                             .text,
                                         &error));
}

void tour_look(const char *name, const char *landmark) {
    static const char *const keys[] = {"Esc", "Enter", "Ctrl+", "F5", "Click", "any key"};
    save_picture(name);
    assert_shows(landmark);
    assert_suits_fingers();
    for (int i = 0; i < COUNT_OF(keys); i++)
        assert_hides(keys[i]);
}

void tour_check(const char *name, const char *landmark) {
    enum { MOST_CHECKED = 6 };
    tour_look(name, landmark);
    assert_string_equal(painter_find_target(painter(), "Back")->name, "Back");
    for (int i = 0; i < MOST_CHECKED && drag_list(UP); i++)
        assert_suits_fingers();
}

void tour_step(Direction way) {
    int turn = driver_view()->turn, open = driver_app()->shell.screens.count;
    Point cell = point_step(driver_view()->hero.at, way);
    fingers_tap(driver_cell_pixel(cell));
    if (driver_view()->turn == turn && driver_app()->shell.screens.count == open)
        fingers_tap(driver_cell_pixel(cell));
    driver_wait(STEP_MS);
}
