/* How far a finger has dragged the map from where the camera would have it. It glides back when
 * it is let go of. Distances are in spots. A zeroed one is at home. */
#pragma once

#include "ui/scene/camera.h"

typedef struct {
    float x, y;     /* finer than a spot, so that a slow drag adds up */
    bool returning; /* since `released_at` */
    uint32_t released_at;
    Point home; /* the spot in the middle of the stage when there is no panning */
    Rect stage; /* in pixels; both are as last drawn */
} Panning;

/* Moves the map by so many pixels, but keeps the middle of the stage on the `known` cells. */
void panning_drag(Panning *panning, const Camera *camera, Rect known, Point pixels);
/* Moves it no more than brings the cell well into view. */
void panning_show_cell(Panning *panning, int zoom, Point cell);
void panning_release(Panning *panning, uint32_t now);
bool panning_is_gliding(const Panning *panning, uint32_t now);

/* Notes where `camera` looks, and returns it as panned. */
Camera panning_apply(Panning *panning, Camera camera, Rect stage, uint32_t now, bool glides);
