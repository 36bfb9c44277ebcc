/* Enlarges the map by less than twice. Only the pixels that straddle two of the art's are blended,
 * so that it stays sharp. */
#pragma once

#include "ui/draw/canvas.h"

/* `strip` is one row of cells. Each becomes `size` pixels square, across all of `to` from `top`. */
void stretch_row(Canvas *to, int top, const Canvas *strip, int size);
