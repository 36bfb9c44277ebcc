/* What a monster wears at the edge of its cell: its front, its wounds, its mood, its burden and its
 * rank. All are drawn on the screen. */
#pragma once

#include "ui/scene/map/margins.h"

void badges_label(const Picture *picture);
/* The notch at the front of whoever stands in the wish's cell. Its places are ignored. */
void badges_label_front(const Picture *picture, Wish wish, Direction facing, Colour colour);
