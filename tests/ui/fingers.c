#include "ui/fingers.h"

#include "ui/draw/targets.h"

enum { TOUCH_DEVICE = 7, TAP_MS = 60, STROKE_STEPS = 8 };

const Phone phones[PHONE_COUNT] = {
    {390, 844, 3}, {844, 390, 3}, {390, 844, 1}, {844, 390, 2},      {412, 915, 2.625F},
    {360, 640, 2}, {390, 664, 3}, {844, 340, 1}, {844, 390, 2.625F},
};

void fingers_open(Phone phone, WindowOptions options) {
    options.width = phone.width;
    options.height = phone.height;
    options.pixel_ratio = phone.pixel_ratio;
    options.touch = true;
    driver_open(options);
}

void fingers_send(Uint32 type, int finger, Point pixel) {
    Point size = display_pixels(&driver_app()->shell.display);
    driver_send((SDL_Event){.tfinger = {.type = type,
                                        .touchId = TOUCH_DEVICE,
                                        .fingerId = finger,
                                        .x = ((float)pixel.x + 0.5F) / (float)size.x,
                                        .y = ((float)pixel.y + 0.5F) / (float)size.y}});
}

static void echo(Uint32 type, Point pixel) {
    driver_send((SDL_Event){.button = {.type = type,
                                       .which = SDL_TOUCH_MOUSEID,
                                       .button = SDL_BUTTON_LEFT,
                                       .x = pixel.x,
                                       .y = pixel.y}});
}

static void press_for(Point pixel, int milliseconds) {
    echo(SDL_MOUSEBUTTONDOWN, pixel);
    fingers_send(SDL_FINGERDOWN, 0, pixel);
    driver_wait(milliseconds);
    echo(SDL_MOUSEBUTTONUP, pixel);
    fingers_send(SDL_FINGERUP, 0, pixel);
}

void fingers_tap(Point pixel) {
    press_for(pixel, TAP_MS);
}

void fingers_long_press(Point pixel) {
    press_for(pixel, TOUCH_LONG_PRESS_MS + TAP_MS);
}

static int part_way(int from, int to, int step) {
    return from + (to - from) * step / STROKE_STEPS;
}

void fingers_drag(Point from, Point to) {
    fingers_send(SDL_FINGERDOWN, 0, from);
    for (int step = 1; step <= STROKE_STEPS; step++)
        fingers_send(SDL_FINGERMOTION, 0,
                     (Point){part_way(from.x, to.x, step), part_way(from.y, to.y, step)});
    fingers_send(SDL_FINGERUP, 0, to);
}

static void send_pair(Uint32 type, Point middle, int gap) {
    fingers_send(type, 0, (Point){middle.x - gap / 2, middle.y});
    fingers_send(type, 1, (Point){middle.x + gap / 2, middle.y});
}

void fingers_pinch(Point middle, int gap_before, int gap_after) {
    send_pair(SDL_FINGERDOWN, middle, gap_before);
    for (int step = 1; step <= STROKE_STEPS; step++)
        send_pair(SDL_FINGERMOTION, middle, part_way(gap_before, gap_after, step));
    send_pair(SDL_FINGERUP, middle, gap_after);
}

bool fingers_can_tap(const char *target) {
    return painter_find_target(driver_app()->shell.painter, target) != NULL;
}

Point fingers_find(const char *target) {
    const Painter *painter = driver_app()->shell.painter;
    const Target *found = painter_find_target(painter, target);
    if (found)
        return rect_centre(painter_to_pixels(painter, found->area));
    int count = 0;
    const Target *targets = painter_targets(painter, &count);
    for (int i = 0; i < count; i++)
        print_error("  %s\n", targets[i].name);
    fail_msg("'%s' is not among those targets", target);
    return (Point){0};
}

void fingers_tap_on(const char *target) {
    fingers_tap(fingers_find(target));
}

void fingers_check_layout(const char *file, int line) {
    const Painter *painter = driver_app()->shell.painter;
    Error error;
    if (typeset_check(painter, &error) && painter_check_targets(painter, &error))
        return;
    Rect bounds = painter_bounds(painter);
    print_error("in %dx%d units, %s\n", bounds.width, bounds.height, error.message);
    _fail(file, line);
}
