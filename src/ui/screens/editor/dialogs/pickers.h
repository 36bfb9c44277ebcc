/* Lists from which one item or one blessing is chosen, or none. */
#pragma once

#include "ui/shell/dialog.h"

enum { NO_BLESSING = -1 };

typedef struct {
    const char *title; /* a static string */
    int current;       /* an ItemKind, or a blessing's number */
    bool for_bag;      /* only what takes a slot is listed */
    /* Called once the list has closed, unless the player went back. */
    void (*accept)(Shell *shell, void *state, int index, int picked);
    void *state; /* borrowed from a screen beneath */
    int index;
} PickRequest;

void pickers_open_items(Shell *shell, PickRequest request);
void pickers_open_blessings(Shell *shell, PickRequest request);

/* The item with its next number, or the one before. Before the lowest, it is left to the dice. */
Item pickers_step_number(Item item, int step);
