/* A menu in the compact layout: each row is a tile for a finger, with its detail inside it, and
 * short rows stand several abreast. */
#pragma once

#include "ui/shell/menu.h"

/* The height at which it would need no scrolling. */
int tiles_height(Menu *menu, Painter *painter, int width);
void tiles_draw(Menu *menu, Painter *painter, Rect area);

typedef struct {
    int row;  /* -1 for none */
    int step; /* -1 or 1 on an arrow, and otherwise 0 */
} TileHit;

/* In the last picture. */
TileHit tiles_hit(const Menu *menu, Point at);
