/* What a cell asks or leads to, shown before the hero steps on it: prices and the stairs' labels.
 */
#pragma once

#include "ui/scene/picture.h"

/* On the screen. */
void signs_label(const Picture *picture);
