/* The furniture that menus and the play screen share, so that all have one style. */
#pragma once

#include "ui/draw/typeset.h"

enum { PANEL_PADDING = 10, SLOT_SIZE = 20, ICON_SIZE = 9, BUTTON_HEIGHT = 14 };

/* A carved frame round a dark ground. Returns the room inside its padding. */
Rect widget_panel(Painter *painter, Rect area);
/* A thin frame round a dark ground, for notes and tips. */
void widget_card(Painter *painter, Rect area, Colour border);
/* Filled in proportion; never empty while `value` is above 0. */
void widget_gauge(Painter *painter, Rect area, int value, int maximum, Colour colour);
/* A bag slot, empty for ITEM_NONE. */
void widget_slot(Painter *painter, Point at, ItemKind item, bool chosen);
/* In the middle of `area`. */
void widget_tick_box(Painter *painter, Rect area, bool ticked, bool chosen);
void widget_button(Painter *painter, Rect area, const char *label, bool chosen);
int widget_button_width(Painter *painter, const char *label);
