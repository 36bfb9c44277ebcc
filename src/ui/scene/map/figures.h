/* What stands on the ground: items, monsters and the hero. */
#pragma once

#include "ui/scene/picture.h"

/* On the canvas. */
void figures_draw_items(const Picture *picture);
void figures_draw_creatures(const Picture *picture);
void figures_draw_beyond_edge(const Picture *picture);
/* Tells the margins where no label may go. */
void figures_keep_faces_clear(const Picture *picture);

/* As much of a monster as fits one tile. */
Sprite figures_portrait(const Picture *picture, MonsterKind kind);
/* A creature of any size, with its feet on the cell at the pose's spot. */
void figures_draw_body(const Picture *picture, Sprite sprite, Pose pose, Brush brush);
