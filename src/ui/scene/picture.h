/* Everything that the parts of the scene need to draw one picture. A picture owns nothing. */
#pragma once

#include "engine/content/prospectus.h"
#include "ui/draw/canvas.h"
#include "ui/draw/widgets.h"
#include "ui/scene/motion/motion.h"
#include "ui/scene/scene.h"
#include "ui/scene/traces.h"

/* In units. */
enum { HALF_BLESSING = 8, BLESSING_ICONS_WIDTH = 2 * HALF_BLESSING + 4, ICON_ROOM = ICON_SIZE + 3 };

/* A part of the screen that answers to the mouse, in units. */
typedef struct {
    Rect area;
    SceneHit hit;
} Hotspot;

typedef ARRAY(Hotspot) Hotspots;

typedef struct Margins Margins;

typedef struct {
    Painter *painter;
    const Sheet *sheet;
    const Artwork *artwork;
    const View *view;
    const SceneOptions *options;
    const Motion *motion;
    const Traces *traces; /* may be NULL */
    int time;             /* since the last step */
    int move_time;        /* the same, but under reduced motion long past */
    int tick;             /* counts ambient motion */
    Hotspots *hotspots;

    Camera camera;
    Canvas *canvas;
    Point corner;     /* the spot at the canvas's top left */
    Margins *margins; /* map_draw's own, while it labels */
} Picture;

/* The cells that touch the canvas. They may reach past the level's edge. */
Rect picture_cells(const Picture *picture);
/* Where a spot or a cell lies on the canvas. */
Point picture_place(const Picture *picture, Point spot);
Rect picture_tile(const Picture *picture, Point cell);

/* On the canvas. */
void picture_stamp(const Picture *picture, Sprite sprite, Point cell, Brush brush);

/* Whether a label at this spot would be on the map, and large enough to read; and its pixel. */
bool picture_label_pixel(const Picture *picture, Point spot, Point *pixel);
int picture_label_scale(const Picture *picture);
/* On the screen, centred on the spot. */
void picture_label_icon(const Picture *picture, Art icon, Point spot, int scale);
/* A blessing's two icons on a dark plate, likewise, edged in `colour`. */
void picture_label_blessing(const Picture *picture, Blessing blessing, Point spot, Colour colour);

/* Makes `area` answer to the mouse, and says whether the pointer is on it. */
bool picture_hotspot(const Picture *picture, Rect area, SceneHit hit);
/* The same for a finger: it goes on record as a target. */
bool picture_target(const Picture *picture, Rect area, SceneHit hit, const char *name);
/* Draws an empty card over the map. A finger that taps it does not reach the cells beneath. */
void picture_card(const Picture *picture, Rect area, Colour border);
bool picture_is_pointed_at(const Picture *picture, Rect area);
/* Makes `row` stand for a cell of the map, and lights it while the cursor is on that cell. */
void picture_list_cell(const Picture *picture, Rect row, Point cell);
/* Cuts an icon's width off the left of `row`, and draws the icon there. */
void picture_icon(const Picture *picture, Rect *row, Art icon);
/* The same for any small sprite, and for a blessing's two icons. */
void picture_sprite_icon(const Picture *picture, Rect *row, Sprite icon);
void picture_blessing_icons(const Picture *picture, Rect *row, Blessing blessing);
/* Cuts an icon and a number off the right of `row`. */
void picture_figure(const Picture *picture, Rect *row, Art icon, const char *text, Colour colour);

/* Whether anything is drawn for the cell. Rock is, where it is the wall of an open cell. */
bool cell_is_shown(const View *view, Point cell);
/* The frame of a terrain's loop that is due. What is only remembered does not move. */
Sprite picture_terrain(const Picture *picture, Point cell, Terrain terrain);
/* NULL if there is no preview, or it leaves that monster as it is. */
const Fate *picture_fate_of(const Picture *picture, int monster_id);

static inline const HeroSprites *picture_hero(const Picture *picture) {
    return &picture->artwork->heroes[picture->view->hero.kind];
}

static inline Sprite picture_art(const Picture *picture, Art art) {
    return picture->artwork->named[art];
}

static inline bool fighter_stands_at(const View *view, Point cell) {
    return point_equal(cell, view->hero.at) || view_monster_at(view, cell);
}

static inline Point spot_within(Point cell, int x, int y) {
    return (Point){cell.x * TILE + x, cell.y * TILE + y};
}

/* For a sprite that points east. */
static inline int turns_toward(Direction direction) {
    return (int)direction_left(direction);
}

/* Scatters variants and flicker. */
static inline int scatter(int a, int b) {
    uint32_t mixed = (uint32_t)a * 0x9e3779b1U ^ (uint32_t)b * 0x85ebca77U;
    mixed = (mixed ^ mixed >> 15) * 0xc2b2ae3dU;
    return (int)(mixed >> 12);
}
