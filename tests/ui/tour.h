/* For tests that go from screen to screen by touch, on the tightest phones. With STEPWELL_PICTURES
 * naming a folder, they try all the others too, and save a picture of each screen there. */
#pragma once

#include "ui/fingers.h"

/* Calls `visit` once for each phone, with an empty home folder. */
void tour_each_phone(void (*visit)(void));
/* On the phone of the moment. */
void tour_open(WindowOptions options);

/* Scrolls the list until that target is in sight, and returns its middle. */
Point tour_reach(const char *target);
void tour_tap(const char *target);
void tour_back(int times);
/* Taps the cell beside the hero, and again if that only showed what would happen. */
void tour_step(Direction way);

/* The screen shows `landmark`, suits fingers and names no key. */
void tour_look(const char *name, const char *landmark);
/* The same for a dialog, which has a way back too, and is checked as its list scrolls. */
void tour_check(const char *name, const char *landmark);
