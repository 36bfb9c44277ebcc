/* All that the editor can be told to do, with the words, icons and keys for each. The toolbar, the
 * menu, the hints and the help are all made from this. */
#pragma once

#include "ui/screens/editor/bench.h"

/* Those before the first choose the Tool of that number. */
typedef enum {
    ORDER_UNDO = TOOL_COUNT,
    ORDER_REDO,
    ORDER_PALETTE,
    ORDER_ERASE_HERE,
    ORDER_PICK_HERE,
    ORDER_DETAILS_HERE,
    ORDER_TURN_HERE,
    ORDER_ZOOM_IN,
    ORDER_ZOOM_OUT,
    ORDER_PROPERTIES,
    ORDER_RESIZE,
    ORDER_REPORT,
    ORDER_PLAY,
    ORDER_SAVE,
    ORDER_SAVE_AS_NEW,
    ORDER_SHARE,
    ORDER_HELP,
    ORDER_MENU,
    ORDER_CLOSE,
    ORDER_COUNT
} Order;

typedef struct {
    const char *label, *detail;
    const char *icon; /* in the toolbar; may be NULL */
    Key key;          /* by itself */
    Key shortcut;     /* with Ctrl */
    Key button;       /* of a pad */
    Action action;    /* the player's keys for this work too */
    void (*run)(Shell *shell, Bench *bench);
} OrderInfo;

extern const OrderInfo order_table[ORDER_COUNT];

void order_run(Order order, Shell *shell, Bench *bench);
/* ORDER_COUNT if there is none. */
Order order_of_press(const Shell *shell, Press press);
Order order_of_shortcut(Key key);
/* Its description, in words that suit the device. */
const char *order_detail(const Shell *shell, Order order);
/* Its key on the device last used; empty if it has none there, or in touch mode. */
InputLabel order_label(const Shell *shell, Order order);
