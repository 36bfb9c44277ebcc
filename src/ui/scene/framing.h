/* Where the play screen points its camera. While all that is known of a floor fits the stage, that
 * is in the middle; after that the hero is. A phone shows so few cells that it also leans toward
 * the monsters in sight. */
#pragma once

#include "ui/scene/picture.h"

enum { PAN_MS = 240 };

typedef struct {
    Rect known;                   /* in cells */
    Rect before;                  /* what that was until it last grew */
    Rect company, company_before; /* likewise, round the hero and those monsters; from the hero */
} Framing;

Framing framing_of(const View *view);
/* `view` is one step on. Returns whether the camera now has to pan. */
bool framing_step(Framing *framing, const View *view, bool leans);

/* Whether the camera has anywhere to pan to; and an end to that. */
bool framing_has_changed(const Framing *framing);
void framing_settle(Framing *framing);

/* Whether all that is known is fitted to the stage, whatever the zoom. */
bool framing_shows_all(const Picture *picture);
/* `stage` is the part of the map's `area` that no card covers for long. Both are in pixels. */
int framing_zoom(const Picture *picture, Rect stage);
/* `pan_time` is the time since the pan began. */
Camera framing_camera(const Framing *framing, const Picture *picture, Rect area, Rect stage,
                      int pan_time);
