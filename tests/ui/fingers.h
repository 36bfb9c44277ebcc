/* Touches the app that the driver has open. Places are in the renderer's pixels. */
#pragma once

#include "ui/driver.h"

typedef struct {
    int width, height;
    float pixel_ratio;
} Phone;

/* The sizes and ratios that every touch layout must suit, upright and sideways. */
enum { PHONE_COUNT = 9 };
extern const Phone phones[PHONE_COUNT];

/* As driver_open, in touch mode. */
void fingers_open(Phone phone, WindowOptions options);

/* One SDL_FINGERDOWN, SDL_FINGERMOTION or SDL_FINGERUP. */
void fingers_send(Uint32 type, int finger, Point pixel);
/* With the mouse events that SDL makes up for a tap. */
void fingers_tap(Point pixel);
void fingers_long_press(Point pixel);
void fingers_drag(Point from, Point to);
/* Two fingers either side of `middle` go from one gap to another. */
void fingers_pinch(Point middle, int gap_before, int gap_after);

bool fingers_can_tap(const char *target);
/* The middle of a target of the last picture; the test fails if there is none. */
Point fingers_find(const char *target);
void fingers_tap_on(const char *target);

/* No text is cut or overlaps, and every target suits a finger. */
#define assert_suits_fingers() fingers_check_layout(__FILE__, __LINE__)
void fingers_check_layout(const char *file, int line);
