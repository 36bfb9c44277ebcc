/* Confines drawing to a band of the window, for what scrolls through it. */
#pragma once

#include "ui/draw/painter.h"

typedef struct {
    Rect area;
    int first_record, first_target;
} Clip;

Clip clip_begin(Painter *painter, Rect area);
/* Text and targets that reached above or below the area are taken off the record. */
void clip_end(Painter *painter, Clip clip);
