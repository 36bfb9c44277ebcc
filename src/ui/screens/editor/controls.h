/* Keys, pad, mouse and fingers on the editor's own screen. `state` is its Bench. */
#pragma once

#include "ui/shell/shell.h"

void controls_press(Shell *shell, void *state, Press press);
void controls_point(Shell *shell, void *state, Pointer pointer);
/* For what is no action or click: shortcuts, letting go, and the mouse's other drags. */
bool controls_intercept(Shell *shell, void *state, const SDL_Event *event);
