/* What stands on the ground: items, monsters and the hero, with their badges. */
#pragma once

#include "ui/scene/picture.h"

/* On the canvas. */
void figures_draw_items(const Picture *picture);
void figures_draw_creatures(const Picture *picture);
void figures_draw_beyond_edge(const Picture *picture);
/* On the screen: which way each monster faces. */
void figures_label_facing(const Picture *picture);
/* The notch at the front of whoever stands at `spot`. */
void figures_label_front(const Picture *picture, Point spot, Direction facing, Colour colour);

/* As much of a monster as fits one tile. */
Sprite figures_portrait(const Picture *picture, MonsterKind kind);
/* A creature of any size, with its feet on the cell at the pose's spot. */
void figures_draw_body(const Picture *picture, Sprite sprite, Pose pose, Brush brush);
