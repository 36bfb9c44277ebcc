/* The tray on a phone: tabs and swatches for a finger, which scroll, over the paint's
 * description. */
#pragma once

#include "ui/screens/editor/tray.h"

/* Beside the map. */
int compact_tray_width(const Painter *painter);
/* Beneath it, with room for so many rows of swatches and a glimpse of the next. */
int compact_tray_height(const Painter *painter, int rows);
void compact_tray_draw(Tray *tray, Shell *shell, Rect area, const TrayArt *art);
