/* The ending's water. It tints and ripples all that has been drawn below its surface. */
#pragma once

#include "ui/screens/finale/shot.h"

void water_draw(const Shot *shot);
/* The height of the surface at `x`, for what floats there. */
int water_surface(const Shot *shot, int x);
