/* Who is in the ending: the hero, the source's keeper, the villagers, and what each coda adds. */
#pragma once

#include "ui/screens/finale/shot.h"

/* Those who are on the far side of the well, and then those who are in it or have left it. */
void cast_draw_behind_water(const Shot *shot);
void cast_draw_before_water(const Shot *shot);
