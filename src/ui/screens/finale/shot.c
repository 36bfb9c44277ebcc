#include "ui/screens/finale/shot.h"

#include <math.h>

static Rect on_canvas(const Shot *shot, Rect area) {
    return (Rect){area.x - shot->frame.x, area.y - shot->frame.y, area.width, area.height};
}

void shot_fill(const Shot *shot, Rect area, Rgb rgb) {
    canvas_fill(shot->canvas, on_canvas(shot, area), rgb);
}

void shot_wash(const Shot *shot, Rect area, Rgb rgb, int part) {
    canvas_wash(shot->canvas, on_canvas(shot, area), rgb, part);
}

void shot_sprite(const Shot *shot, Sprite sprite, Point at, Brush brush) {
    canvas_sprite(shot->canvas, shot->sheet, sprite,
                  (Point){at.x - shot->frame.x, at.y - shot->frame.y}, brush);
}

void shot_stand(const Shot *shot, Sprite sprite, Point foot, Brush brush) {
    shot_sprite(shot, sprite, (Point){foot.x - sprite.width / 2, foot.y - sprite.height}, brush);
}

void shot_disc(const Shot *shot, Point middle, int radius, Rgb rgb, int part) {
    for (int y = -radius; y < radius; y++) {
        int half = (int)lroundf(sqrtf((float)(radius * radius - y * (y + 1))));
        shot_wash(shot, (Rect){middle.x - half, middle.y + y, 2 * half, 1}, rgb, part);
    }
}

void shot_glow(const Shot *shot, Point middle, int reach, Rgb rgb, int strength) {
    enum { RINGS = 4 };
    for (int ring = RINGS; ring > 0; ring--)
        shot_disc(shot, middle, reach * ring / RINGS, rgb, strength / RINGS);
}

int wave(int phase, int period, int height) {
    const float turn = 6.2831853F;
    return (int)lroundf(sinf((float)(phase % period) * turn / (float)period) * (float)height);
}
