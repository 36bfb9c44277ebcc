/* The notification bar along the top, and the hints and the status bar along the bottom. */
#pragma once

#include "ui/scene/frame.h"

enum { BAR_HEIGHT = 16 };

/* More than BAR_HEIGHT when a long notification needs more lines. */
int bars_notification_height(const Frame *frame, int width);
void bars_draw_notification(const Frame *frame, Rect area);
/* The level's title, above the side panel. */
void bars_draw_title(const Frame *frame, Rect area);
void bars_draw_hints(const Frame *frame, Rect area);
void bars_draw_status(const Frame *frame, Rect area);
