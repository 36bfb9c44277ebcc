/* What goes round a dialog's content: the veil, the panel, the title, and the way back. */
#pragma once

#include "ui/shell/shell.h"

typedef struct {
    InputLabel key;
    const char *label; /* NULL for no hint */
} BorderHint;

typedef struct {
    const char *title;
    Sprite icon;
    BorderHint hints[2]; /* the compact layout has none */
    int width;
    int content_height;
    bool keeps_map_clear;
} BorderContent;

/* As last drawn. */
typedef struct {
    Rect panel;
    Rect back_button;
} Border;

/* The most room that a border of this width has for content. */
Rect border_room(const Shell *shell, int width);
/* Returns the room for the content, which may be less than it asked for. */
Rect border_draw(Border *border, Shell *shell, BorderContent content);
/* A click on the button or outside the panel, or a mouse's right click, means "back". */
bool border_is_left_by(const Border *border, Pointer pointer);
