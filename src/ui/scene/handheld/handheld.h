/* The scene as a phone shows it. Upright, the hero's standing is above the map, and what is in
 * sight and the buttons are below it. Sideways, they are to its left and right. In units. */
#pragma once

#include "ui/scene/picture.h"

typedef struct {
    bool upright;
    Rect notification, map;
    Rect foot;     /* under the map, for the caller of the scene */
    Rect standing; /* sideways, the sights take what it leaves */
    Rect sights;
    Rect corner, kit, commands; /* the three lines of buttons */
} HandheldLayout;

HandheldLayout handheld_lay_out(const Picture *picture);
/* Everything but the map and its cards. */
void handheld_draw(const Picture *picture, const HandheldLayout *layout);
