/* Playing by finger. Where nothing is at stake a tap moves the hero at once. Anywhere else it only
 * shows what would happen, and a second on the same cell commits. A zeroed one shows nothing. */
#pragma once

#include "ui/screens/play/route.h"

typedef struct {
    bool armed;
    Point cell;
    char prompt[LINE_SIZE];
} Tapping;

/* Takes whatever a finger does. The Wait button stands for the hero's own cell. */
void tapping_point(Tapping *tapping, Route *route, Session *session, Shell *shell, Pointer pointer);
/* Puts the armed cell's preview and question in `options`, which then borrows from all three. */
void tapping_show(Tapping *tapping, Route *route, Session *session, SceneOptions *options);
