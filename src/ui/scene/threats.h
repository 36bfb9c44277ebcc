/* Next turn's danger, on the map: what each monster will do, and what each key can cost. Every
 * meaning has a shape of its own, so that none rests on colour. */
#pragma once

#include "ui/scene/frame.h"

typedef enum { SHAPE_NONE, SHAPE_ARROWS, SHAPE_HATCH, SHAPE_LINE, SHAPE_TARGET, SHAPE_COUNT } Shape;

Shape threats_shape(IntentKind kind);
/* Over the four moves and the wait. */
Forecast threats_worst(const View *view);
/* The plate that says what a key can cost. */
void threats_draw_tag(Painter *painter, Point pixel, int damage, int scale);

/* On the canvas, under the creatures. */
void threats_draw_intents(const Frame *frame);

/* On the screen: the damage on each marked cell, and the forecast round the hero. */
void threats_label(const Frame *frame);
