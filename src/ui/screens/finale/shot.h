/* Everything that the parts of the ending need to draw one moment of it. A shot owns nothing. Its
 * places are the script's. */
#pragma once

#include "ui/draw/canvas.h"
#include "ui/scene/artwork.h"
#include "ui/screens/finale/script.h"

typedef struct {
    const Script *script;
    const Sheet *sheet;
    const Artwork *artwork;
    Canvas *canvas;
    Rect frame; /* the part of the scene that the canvas shows */
    int time;
    int water; /* as the script has them now */
    Stance hero;
} Shot;

void shot_fill(const Shot *shot, Rect area, Rgb rgb);
void shot_wash(const Shot *shot, Rect area, Rgb rgb, int part);
/* `at` is the sprite's top left. */
void shot_sprite(const Shot *shot, Sprite sprite, Point at, Brush brush);
/* `foot` is the middle of its bottom edge. */
void shot_stand(const Shot *shot, Sprite sprite, Point foot, Brush brush);
void shot_disc(const Shot *shot, Point middle, int radius, Rgb rgb, int part);
/* A soft pool of light. `strength` is of 256, at its middle. */
void shot_glow(const Shot *shot, Point middle, int reach, Rgb rgb, int strength);

static inline Sprite shot_art(const Shot *shot, const char *name) {
    return sheet_sprite(shot->sheet, name);
}

static inline int shot_right(const Shot *shot) {
    return shot->frame.x + shot->frame.width;
}

static inline int shot_bottom(const Shot *shot) {
    return shot->frame.y + shot->frame.height;
}

/* A sine, which swings `height` each way and repeats as `phase` gains `period`. */
int wave(int phase, int period, int height);
