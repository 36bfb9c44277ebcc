/* Lays out a banner, a page and a menu for a phone. Upright they are stacked, with the menu under
 * the thumb; sideways the menu stands beside the rest. */
#pragma once

#include "ui/shell/dialog_border.h"
#include "ui/shell/menu.h"
#include "ui/shell/page.h"

typedef struct {
    BorderContent border; /* its content's height is the least for the banner and page */
    Menu *menu;
    Page *page;
    bool paired; /* the page follows the menu's cursor, or is long: the menu is kept small */
    int banner_height;
} CompactContent;

/* Draws all but the banner, and returns the room for that. */
Rect compact_dialog_draw(Border *border, Shell *shell, CompactContent content);
