/* The numbers of next turn's danger: the damage on each marked cell, and the forecast round the
 * hero. */
#pragma once

#include "ui/scene/picture.h"

/* On the screen. */
void costs_label(const Picture *picture);
