/* The scene that ends a won run: the water climbs the well, and the village comes out to see. It
 * rests on its last picture, and a key or a click closes it at any time. */
#pragma once

#include "ui/shell/shell.h"

/* Whether `view` is the end of a run that has earned it. */
bool finale_suits(const View *view);
/* For a view that suits. It keeps no pointer to it. */
void finale_open(Shell *shell, const View *view);
