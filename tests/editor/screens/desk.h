/* What tests of the editor's screens need beyond the driver. */
#pragma once

#include "ui/driver.h"
#include "ui/screens/editor/orders.h"

/* Writes `text` to level.txt in the home folder, unless it is NULL, and edits that file. */
void desk_open(const char *text);
void desk_open_levels(void);

/* That of the editor which is open. */
Bench *desk_bench(void);
bool desk_is_editing(void);
/* Good until the next call. */
const char *desk_text(void);
/* Waits in real time for the solver and the draft. */
void desk_settle(void);

/* Like driver_type, but each key is let go again. '<', '>', '^' and 'v' are the arrows. */
void desk_keys(const char *keys);
void desk_key_event(Uint32 type, SDL_Scancode code, Uint16 modifiers);
void desk_shortcut(SDL_Scancode code);
/* As a text field gets it. */
void desk_type_text(const char *text);

/* Buttons by their letters, with '<', '>', '^' and 'v' for the D-pad and '[' and ']' for the
 * bumpers. */
void desk_pad(const char *buttons);
void desk_pad_with_trigger(const char *buttons);

Point desk_cell_pixel(Point cell);
void desk_click_area(Rect units);
void desk_drag(Point from_cell, Point to_cell, Uint8 button);
void desk_click_order(Order order);
/* On the page that is open. */
void desk_click_swatch(const char *name);

void desk_press_close_button(void);
