/* The keys that a text field has on the screen. */
#pragma once

#include "ui/draw/painter.h"

typedef struct KeyPlan KeyPlan;

typedef struct {
    const KeyPlan *plan;
    bool numeric;
    int page;
    Point cursor;
    Rect area; /* as last drawn */
} KeyBoard;

typedef enum { BOARD_SHIFT, BOARD_CHARACTER, BOARD_ERASE, BOARD_DONE } BoardKey;

KeyBoard key_board_make(bool numeric);
/* Arranges the keys for that width, and returns their height. */
int key_board_fit(KeyBoard *board, const Painter *painter, int width);
void key_board_draw(KeyBoard *board, Painter *painter, Rect area, bool shows_cursor);

void key_board_move(KeyBoard *board, Direction way);
/* Puts the cursor on the key there. False if there is none. */
bool key_board_point(KeyBoard *board, Point at);
/* Presses the cursor's key. It sees to Shift itself, and sets `character` for BOARD_CHARACTER. */
BoardKey key_board_push(KeyBoard *board, char *character);
