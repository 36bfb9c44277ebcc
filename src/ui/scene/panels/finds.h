/* The side panel's list of the items and landmarks in sight and of any stairs close by, nearest
 * first. */
#pragma once

#include "ui/scene/picture.h"

enum { FINDS_ROW_HEIGHT = TILE + 2 };

/* Returns how many cells it has filled. */
int finds_list(const View *view, Point *cells, int most);
const char *finds_name(const View *view, Point at);
void finds_draw_one(const Picture *picture, Rect row, Point at);
/* As many as fit. */
void finds_draw(const Picture *picture, Rect room);
/* The room that it takes to list all that is for sale close by. */
int finds_wares_height(const View *view);
