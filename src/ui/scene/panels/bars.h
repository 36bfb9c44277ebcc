/* The notification bar along the top, and the hints and the status bar along the bottom. */
#pragma once

#include "ui/scene/picture.h"

enum { BAR_HEIGHT = 16 };

/* More than BAR_HEIGHT when a long notification needs more lines. */
int bars_notification_height(const Picture *picture, int width);
void bars_draw_notification(const Picture *picture, Rect area);
/* The level's title, above the side panel. */
void bars_draw_title(const Picture *picture, Rect area);
/* The title and the turn, in a phone's notification bar while that has nothing to say. */
void bars_draw_whereabouts(const Picture *picture, Rect area);
void bars_draw_hints(const Picture *picture, Rect area);
void bars_draw_status(const Picture *picture, Rect area);
