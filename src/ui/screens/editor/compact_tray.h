/* The tray on a phone: tabs and swatches for a finger, which scroll, over the paint's
 * description. */
#pragma once

#include "ui/screens/editor/tray.h"

/* Beside the map. */
int compact_tray_width(const Painter *painter);
/* Beneath it: near `wanted`, with whole rows of swatches and a glimpse of the next. */
int compact_tray_height(const Painter *painter, int wanted);
void compact_tray_draw(Tray *tray, Shell *shell, Rect area, const TrayArt *art);
