/* The map as the editor shows it: the game's own picture, under a grid, the patrols and the marks
 * of the tool. */
#pragma once

#include "editor/chart.h"
#include "ui/draw/painter.h"
#include "ui/scene/artwork.h"
#include "ui/scene/camera.h"

typedef struct Viewport Viewport;

typedef struct {
    Point cursor;
    Rect selection; /* may be empty */
    bool hollow;
    Sprite in_hand;       /* beside the cursor */
    const Chart *heights; /* each is written on its cell, unless this is NULL */
} ViewportMarks;

/* The caller owns it until viewport_destroy. */
Viewport *viewport_create(const Painter *painter);
void viewport_destroy(Viewport *viewport);
const Artwork *viewport_artwork(const Viewport *viewport);
/* The next picture will have the cursor in sight. */
void viewport_follow_cursor(Viewport *viewport);
/* `area` is in units. It may spill past that, so draw it first. */
void viewport_draw(Viewport *viewport, Painter *painter, Rect area, const View *view,
                   const ViewportMarks *marks);

/* The rest are about the picture that was last drawn. */

/* Zeroed until there is one. */
const Camera *viewport_camera(const Viewport *viewport);
bool viewport_shows_whole_map(const Viewport *viewport);
/* One step in or out, keeping what is at that pixel in its place. */
void viewport_zoom(Viewport *viewport, int step, Point pixel);
/* The same by notches of a pinch, each of which is a share of the size. */
void viewport_pinch(Viewport *viewport, int notches, Point pixel);
/* Before a pan, so that it takes hold at once, however far the last one pulled past an edge. */
void viewport_grasp(Viewport *viewport);
void viewport_pan(Viewport *viewport, Point from_pixel, Point to_pixel);
/* The middle of a cell, in pixels. */
Point viewport_cell_pixel(const Viewport *viewport, Point cell);
