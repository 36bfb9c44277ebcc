/* Turns SDL's finger events into taps, long presses, drags and pinches. A zeroed Touch is ready. */
#pragma once

#include "ui/input/pointer.h"

#include <SDL.h>

enum { TOUCH_LONG_PRESS_MS = 450 };

typedef enum {
    GESTURE_NONE,
    GESTURE_PRESS, /* one finger, which has not yet strayed */
    GESTURE_DRAG,
    GESTURE_PINCH,
    GESTURE_SPENT, /* over, though a finger is still down */
} Gesture;

typedef struct {
    SDL_FingerID id;
    Point pixel;
} Finger;

typedef struct {
    Gesture gesture;
    Finger fingers[2];
    int finger_count;
    uint32_t pressed_at;
    Point start, last;
    bool told;   /* of this drag or pinch */
    float reach; /* between the fingers, at the pinch's last notch */
} Touch;

/* The surface that is touched. */
typedef struct {
    Point pixels;
    float pixel_ratio;
} TouchScreen;

/* A finger on a screen: not on a trackpad, nor one that SDL made up from the mouse. */
bool touch_is_finger(const SDL_Event *event);
/* A mouse event that SDL made up from a finger. */
bool touch_is_echo(const SDL_Event *event);

/* True if the event makes a Pointer, of which all but `at` is filled in. */
bool touch_read(Touch *touch, const SDL_TouchFingerEvent *event, TouchScreen screen, uint32_t now,
                Pointer *pointer);
/* The delay until a resting finger makes a long press, or -1. */
int touch_delay(const Touch *touch, uint32_t now);
/* True, once, when it has. */
bool touch_take_long_press(Touch *touch, uint32_t now, Pointer *pointer);
