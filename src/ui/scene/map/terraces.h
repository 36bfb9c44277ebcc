/* Heights and water: the steps between terraces, the water that lies on them or is climbing them,
 * and the marks of where it will be next. docs/assets.md says how steps are laid. */
#pragma once

#include "ui/scene/picture.h"

/* Makes a colour of dry ground darker the lower it lies. */
Rgb terraces_shade(Rgb rgb, int height);
/* Over the cell's floor, and under whatever else is on it. */
void terraces_draw_cell(const Picture *picture, Point cell);
/* On the canvas: the cells that change as the water goes to `level`. */
void terraces_mark_change(const Picture *picture, int level);
