/* The side panel: the palette's pages, and the paint in hand with its description. A tray owns its
 * palette until tray_free. */
#pragma once

#include "editor/palette.h"
#include "ui/scene/artwork.h"
#include "ui/shell/scroll.h"

enum { TRAY_WIDTH = 172 };

typedef struct {
    Palette palette;
    Paint paint;            /* in hand; it may have details that its place in the palette lacks */
    PalettePage page;       /* which holds it */
    int places[PAGE_COUNT]; /* the last that was chosen on each */
    bool focused;           /* the arrows move in it, and not on the map */

    /* As last drawn. */
    Rect tabs[PAGE_COUNT];
    Rect swatches;
    int columns;
    Point swatch_size;
    Scroll scroll; /* of the compact tray */
    bool followed; /* it has been scrolled to the chosen swatch */
} Tray;

/* What the tray needs in order to draw a level's things. */
typedef struct {
    const Artwork *artwork;
    const View *view;
    const Level *properties;
} TrayArt;

void tray_start(Tray *tray, Mode mode);
void tray_free(Tray *tray);
/* Returns the room that is left at its foot. */
Rect tray_draw(Tray *tray, Shell *shell, Rect area, const TrayArt *art);
void tray_draw_swatch(Shell *shell, const TrayArt *art, const Paint *paint, Rect tile);
/* The one sprite that says most about it. */
Sprite tray_sprite(const Shell *shell, const TrayArt *art, const Meaning *meaning);

void tray_hold(Tray *tray, Paint paint);
/* Up from the top row and down from the bottom one lead to the pages beside it. */
void tray_move(Tray *tray, Direction way);
void tray_turn_page(Tray *tray, int step);
/* True if it was on a page's tab or a swatch. */
bool tray_click(Tray *tray, Point at);
/* That of the swatch there, or NULL. */
const Paint *tray_paint_at(const Tray *tray, Point at);
/* Where the swatch at that place on the open page is, in units. */
Rect tray_swatch_area(const Tray *tray, int place);
