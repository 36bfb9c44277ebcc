/* Which part of the level is on screen, and how large. A "spot" is a place on the level in pixels
 * of the art, TILE to a cell. */
#pragma once

#include "engine/content/view.h"

enum { TILE = 16 };

typedef enum {
    LENS_SPRITES,   /* at a whole-number zoom */
    LENS_STRETCHED, /* sprites, between their own size and twice that */
    LENS_SHRUNK,    /* sprites, smaller than they were drawn */
    LENS_OVERVIEW,  /* a colour for each cell */
} Lens;

typedef struct {
    Lens lens;
    Rect area;     /* the map's part of the screen, in pixels */
    Point origin;  /* the pixel of the level's top left corner */
    int cell_size; /* in pixels */
    int stride;    /* how many cells share one pixel's width; 1 but for the largest levels */
} Camera;

static inline Point spot_of(Point cell) {
    return (Point){cell.x * TILE, cell.y * TILE};
}

/* One of the nine cells round and at `cell`, numbered as one reads. */
static inline Point cell_near(Point cell, int number) {
    return (Point){cell.x + number % 3 - 1, cell.y + number / 3 - 1};
}

static inline int camera_zoom(const Camera *camera) {
    return camera->cell_size / TILE;
}

static inline bool camera_shows_labels(const Camera *camera) {
    return camera->lens == LENS_SPRITES || camera->lens == LENS_STRETCHED;
}

/* Grown to take in `cell`. */
Rect cells_with(Rect cells, Point cell);
/* The smallest rectangle round all that the view shows. It looks at every cell. */
Rect camera_known_cells(const View *view);

/* Keeps the cell whose spot is `focus` in the middle of `stage`, a part of `area`, except where
 * that would waste the screen on what lies beyond the level. */
Camera camera_follow(const View *view, Rect area, Rect stage, int zoom, Point focus);
/* Puts `cells` in the middle of the stage. */
Camera camera_centre(Rect cells, Rect area, Rect stage, int zoom);
/* The whole level within `stage`, at a zoom of `most_zoom` or less. */
Camera camera_fit(const View *view, Rect area, Rect stage, int most_zoom);
/* The same for some of its cells, which are stretched where a zoom of 1 would waste the stage. */
Camera camera_frame(Rect cells, Rect area, Rect stage, int most_zoom);

/* The cells that touch the area. They may reach past the level's edge. */
Rect camera_cells(const Camera *camera);
Point camera_pixel(const Camera *camera, Point spot);
Rect camera_cell_area(const Camera *camera, Point cell);
Point camera_cell_at(const Camera *camera, Point pixel);

/* Division that rounds down, not towards zero. */
static inline int floor_divide(int value, int divisor) {
    return (value - (value < 0 ? divisor - 1 : 0)) / divisor;
}
