#include "ui/input/touch.h"

#include "base/number.h"

#include <math.h>

/* In window pixels: how far a tap may slide, and the least gap that a pinch is measured from. */
enum { SLOP = 10, LEAST_REACH = 24 };

/* A pinch gives a notch each time that the gap grows or shrinks by this factor. */
static const float notch_factor = 1.3F;

bool touch_is_finger(const SDL_Event *event) {
    if (event->type != SDL_FINGERDOWN && event->type != SDL_FINGERMOTION &&
        event->type != SDL_FINGERUP)
        return false;
    if (event->tfinger.touchId == SDL_MOUSE_TOUCHID)
        return false;
    SDL_TouchDeviceType device = SDL_GetTouchDeviceType(event->tfinger.touchId);
    return device != SDL_TOUCH_DEVICE_INDIRECT_ABSOLUTE &&
           device != SDL_TOUCH_DEVICE_INDIRECT_RELATIVE;
}

bool touch_is_echo(const SDL_Event *event) {
    if (event->type == SDL_MOUSEMOTION)
        return event->motion.which == SDL_TOUCH_MOUSEID;
    return (event->type == SDL_MOUSEBUTTONDOWN || event->type == SDL_MOUSEBUTTONUP) &&
           event->button.which == SDL_TOUCH_MOUSEID;
}

static float gap_between(Point a, Point b) {
    return hypotf((float)(a.x - b.x), (float)(a.y - b.y));
}

static float reach_of(const Touch *touch, TouchScreen screen) {
    return fmaxf(gap_between(touch->fingers[0].pixel, touch->fingers[1].pixel),
                 LEAST_REACH * screen.pixel_ratio);
}

static Point midpoint(const Touch *touch) {
    Point a = touch->fingers[0].pixel;
    Point b = touch->fingers[1].pixel;
    return (Point){(a.x + b.x) / 2, (a.y + b.y) / 2};
}

static void begin(Touch *touch, Gesture gesture, Point pixel) {
    touch->gesture = gesture;
    touch->start = touch->last = pixel;
    touch->told = false;
}

static Pointer follow(Touch *touch, Point pixel, bool ends) {
    Pointer pointer = {.kind = touch->gesture == GESTURE_PINCH ? POINTER_PINCH : POINTER_DRAG,
                       .pixel = pixel,
                       .touch = true,
                       .start = touch->start,
                       .moved = {pixel.x - touch->last.x, pixel.y - touch->last.y},
                       .begins = !touch->told,
                       .ends = ends};
    touch->last = pixel;
    touch->told = true;
    return pointer;
}

static int take_notches(Touch *touch, float reach) {
    int notches = (int)(logf(touch->reach / reach) / logf(notch_factor));
    touch->reach /= powf(notch_factor, (float)notches);
    return notches;
}

/* A second finger ends a drag and begins a pinch. A third is ignored. */
static bool land(Touch *touch, Finger finger, TouchScreen screen, uint32_t now, Pointer *pointer) {
    if (touch->finger_count == 2)
        return false;
    touch->fingers[touch->finger_count++] = finger;
    if (touch->finger_count == 1) {
        begin(touch, GESTURE_PRESS, finger.pixel);
        touch->pressed_at = now;
        return false;
    }
    bool dragged = touch->gesture == GESTURE_DRAG;
    if (dragged)
        *pointer = follow(touch, touch->last, true);
    begin(touch, GESTURE_PINCH, midpoint(touch));
    touch->reach = reach_of(touch, screen);
    return dragged;
}

static bool slide(Touch *touch, Point pixel, TouchScreen screen, Pointer *pointer) {
    if (touch->gesture == GESTURE_PRESS &&
        gap_between(pixel, touch->start) > SLOP * screen.pixel_ratio)
        touch->gesture = GESTURE_DRAG;
    if (touch->gesture == GESTURE_DRAG) {
        *pointer = follow(touch, pixel, false);
    } else if (touch->gesture == GESTURE_PINCH) {
        *pointer = follow(touch, midpoint(touch), false);
        pointer->notches = take_notches(touch, reach_of(touch, screen));
    }
    return touch->gesture == GESTURE_DRAG || touch->gesture == GESTURE_PINCH;
}

static bool lift(Touch *touch, int index, Pointer *pointer) {
    bool tapped = touch->gesture == GESTURE_PRESS;
    bool followed = touch->told && touch->gesture != GESTURE_SPENT;
    if (tapped)
        *pointer = (Pointer){.kind = POINTER_CLICK, .pixel = touch->start, .touch = true};
    else if (followed)
        *pointer = follow(touch, touch->last, true);
    touch->fingers[index] = touch->fingers[--touch->finger_count];
    touch->gesture = touch->finger_count > 0 ? GESTURE_SPENT : GESTURE_NONE;
    return tapped || followed;
}

static int to_pixel(float part, int pixels) {
    return clamp((int)(part * (float)pixels), 0, max_of(pixels - 1, 0));
}

bool touch_read(Touch *touch, const SDL_TouchFingerEvent *event, TouchScreen screen, uint32_t now,
                Pointer *pointer) {
    Finger finger = {event->fingerId,
                     {to_pixel(event->x, screen.pixels.x), to_pixel(event->y, screen.pixels.y)}};
    int index = 0;
    while (index < touch->finger_count && touch->fingers[index].id != finger.id)
        index++;
    bool known = index < touch->finger_count;
    if (event->type == SDL_FINGERDOWN) {
        if (known) /* its lifting was never reported */
            touch->finger_count = 0;
        return land(touch, finger, screen, now, pointer);
    }
    if (!known)
        return false;
    if (event->type == SDL_FINGERUP)
        return lift(touch, index, pointer);
    touch->fingers[index] = finger;
    return slide(touch, finger.pixel, screen, pointer);
}

int touch_delay(const Touch *touch, uint32_t now) {
    if (touch->gesture != GESTURE_PRESS)
        return -1;
    return max_of(0, (int32_t)(touch->pressed_at + TOUCH_LONG_PRESS_MS - now));
}

bool touch_take_long_press(Touch *touch, uint32_t now, Pointer *pointer) {
    if (touch_delay(touch, now) != 0)
        return false;
    touch->gesture = GESTURE_SPENT;
    *pointer = (Pointer){.kind = POINTER_RIGHT_CLICK, .pixel = touch->start, .touch = true};
    return true;
}
