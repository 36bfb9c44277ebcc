/* The list of choices of any screen, for keyboard, mouse, gamepad and finger. A zeroed menu is
 * empty; it copies the rows that it is given, and owns them until menu_free. */
#pragma once

#include "ui/shell/scroll.h"

/* What a row's function is told. */
typedef struct {
    Shell *shell;
    void *state; /* the screen's own */
    int index;   /* the row's `index` */
    int step;    /* for `adjust`: -1 or 1 */
} Choice;

typedef enum { BOX_NONE, BOX_EMPTY, BOX_TICKED } TickBox;

/* Any string may be NULL. A row with no function is dimmed. */
typedef struct {
    const char *label;
    const char *value;  /* at the right */
    const char *detail; /* shown while the cursor is on the row */
    TickBox box;        /* in place of a value */
    Sprite icon;
    const char *emblem; /* the static name of a sprite that only its tile shows */
    bool outside_text;  /* the label or value may be of any length, and so be cut short */
    bool readable;      /* it has no function, but is not dimmed: the page beside it follows it */
    Action shortcut;    /* its key chooses the row at once */
    int index;
    void (*choose)(Choice choice);
    void (*adjust)(Choice choice); /* by left and right; and by choosing, if it has no `choose` */
    void (*open)(Shell *shell);    /* for a row that only leads to another screen */
} MenuRow;

/* Where the compact layout puts each row, from the menu's corner. */
typedef struct {
    ARRAY(Rect) tiles;
    int width, side, scale; /* that they were laid for */
    int height;
    bool drawn; /* the last picture had tiles, and not lines */
} Tiling;

typedef struct {
    ARRAY(MenuRow) rows;
    int cursor;
    bool centred; /* bare labels over a picture; as tiles, the first has a line to itself */
    bool brief;   /* its tiles leave out their details, as the screen shows the cursor's */
    Scroll scroll;
    int followed; /* 1 + the cursor that was last scrolled into sight */
    Rect area;    /* as last drawn */
    Rect arrow;   /* likewise: the left arrow of the cursor's row */
    Tiling tiling;
} Menu;

void menu_add(Menu *menu, MenuRow row);
/* Keeps the cursor and the place that it was scrolled to. */
void menu_clear(Menu *menu);
void menu_free(Menu *menu);
/* The row under the cursor, or NULL if there are no rows. */
const MenuRow *menu_current(const Menu *menu);

bool menu_row_is_enabled(const MenuRow *row);
/* That action's key, for a row's value; empty in touch mode. */
InputLabel menu_key_label(const Shell *shell, Action action);

/* These two give each row a line; tiles.h has the compact layout. The height is that at which it
 * would need no scrolling. */
int menu_height(const Menu *menu);
void menu_draw(Menu *menu, Painter *painter, Rect area);

/* Each may call a row's function with `state`, and is false if the input was not for the menu. */
bool menu_press(Menu *menu, Shell *shell, void *state, Press press);
bool menu_point(Menu *menu, Shell *shell, void *state, Pointer pointer);

/* `value` moved on by the choice's step, going round from `count` - 1 to 0. */
int choice_cycle(Choice choice, int value, int count);
