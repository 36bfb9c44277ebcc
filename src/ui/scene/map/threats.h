/* Next turn's danger, on the map: what each monster will do. Every meaning has a shape of its own,
 * so that none rests on colour. */
#pragma once

#include "ui/scene/picture.h"

typedef enum {
    MARK_NONE,
    MARK_ARROWS,
    MARK_HATCH,
    MARK_LINE,
    MARK_TARGET,
    MARK_SHOVE,
    MARK_SWAP,
    MARK_OMEN,
    MARK_COUNT
} ThreatMark;

ThreatMark threats_mark(IntentKind kind);
/* Not during a preview, nor once the game is over. */
bool threats_are_shown(const Picture *picture);
bool threats_vent_is_hot(const View *view, Point cell);
/* Over the four moves and the wait. */
Forecast threats_worst(const View *view);
/* The plate that says what a key can cost. */
void threats_draw_tag(Painter *painter, Point pixel, int damage, int scale);

/* On the canvas, under the creatures. */
void threats_draw_intents(const Picture *picture);
/* One mark on `cell`, which points away from `from`. */
void threats_draw_mark(const Picture *picture, ThreatMark shape, Colour colour, Point from,
                       Point cell);
/* A dotted line between two cells, which arches over whoever stands between. */
void threats_draw_trail(const Picture *picture, Point from, Point to, Rgb rgb);
