/* What stands on the ground: items, monsters and the hero, with their badges. */
#pragma once

#include "ui/scene/frame.h"

/* On the canvas. */
void figures_draw_items(const Frame *frame);
void figures_draw_creatures(const Frame *frame);
void figures_draw_beyond_edge(const Frame *frame);
/* On the screen: which way each monster faces, and what the shrines ask. */
void figures_label_facing(const Frame *frame);
void figures_label_prices(const Frame *frame);

/* As much of a monster as fits one tile. */
Sprite figures_portrait(const Frame *frame, MonsterKind kind);
/* A creature of any size, with its feet on the cell at the pose's spot. */
void figures_draw_body(const Frame *frame, Sprite sprite, Pose pose, Brush brush);
