#include "ui/screens/finale/water.h"

#include "base/number.h"
#include "ui/scene/picture.h"
#include "ui/screens/finale/stonework.h"
#include "ui/screens/finale/village.h"

enum { SHALLOWS = 0x30b8c8, DEPTHS = 0x1850a8, FOAM = 0xe8fcf4, SUNBEAM = 0xa8f0f0 };
/* What is seen through the water loses its red, and keeps its light and shade. */
enum { FILTER = 0x88e0ff, TINT = 84 };
enum { SWELL = 2, BRIGHT_BAND = 12, SETTLE_MS = 1500 };
enum { BUBBLES = 36, DROPS = 7, DROP_MS = 520, BEAM_DEPTH = 84, BEAM_WIDTH = 13 };

/* Of 256: it is lively while it climbs, and then settles. */
static int unrest(const Shot *shot) {
    return 256 - part_of(shot->time, BRIM_MS, BRIM_MS + SETTLE_MS);
}

int water_surface(const Shot *shot, int x) {
    int swell = wave(8 * x + shot->time / 2, 370, 16) + wave(8 * x - shot->time / 3, 610, 16);
    int height = shot->script->by_terraces ? 1 : SWELL;
    return shot->water + swell * height * unrest(shot) / (28 * 256);
}

/* Over the lip there is nothing to hold it. */
static int reach_at(const Shot *shot, int depth) {
    return depth < 0 && shot->water < 0 ? shot_right(shot) + 1 : stonework_reach(depth);
}

static void ripple_row(const Shot *shot, int y) {
    int shift = wave(60 * y + shot->time, 1500, 1) * (unrest(shot) > 0);
    Canvas *canvas = shot->canvas;
    Rgb *row = &canvas->pixels.items[(ptrdiff_t)(y - shot->frame.y) * canvas->width];
    if (shift != 0)
        memmove(row + (shift > 0), row + (shift < 0), (size_t)(canvas->width - 1) * sizeof *row);
}

static void filter_row(const Shot *shot, int y, int reach) {
    Canvas *canvas = shot->canvas;
    Rgb *row = &canvas->pixels.items[(ptrdiff_t)(y - shot->frame.y) * canvas->width];
    int end = min_of(reach - shot->frame.x, canvas->width);
    for (int x = max_of(-reach - shot->frame.x, 0); x < end; x++)
        row[x] = rgb_multiply(row[x], FILTER);
}

static Rgb tint_at(const Shot *shot, int depth) {
    Rgb shallows = rgb_mix(SHALLOWS, rgb_multiply(SHALLOWS, village_light(shot).tint), 128);
    return rgb_mix(shallows, DEPTHS, part_of(depth, 0, WELL_DEPTH * 2 / 3));
}

static void draw_body(const Shot *shot) {
    int last = min_of(shot_bottom(shot), WELL_DEPTH);
    for (int y = max_of(shot->water + SWELL + 1, shot->frame.y); y < last; y++) {
        int depth = y - shot->water;
        int reach = reach_at(shot, y);
        if (y >= 0)
            ripple_row(shot, y);
        filter_row(shot, y, reach);
        shot_wash(shot, (Rect){-reach, y, 2 * reach, 1}, tint_at(shot, depth),
                  TINT + 10 * max_of(BRIGHT_BAND - depth, 0));
    }
}

static void draw_surface(const Shot *shot) {
    int reach = reach_at(shot, shot->water);
    for (int x = -reach; x < reach; x++) {
        int top = water_surface(shot, x);
        shot_wash(shot, (Rect){x, top, 1, shot->water + SWELL + 1 - top}, tint_at(shot, 0), 200);
        shot_wash(shot, (Rect){x, top, 1, 1}, FOAM, 220);
        int glint = scatter(floor_divide(x + shot->time / 120, 5), 0) % 12;
        if (glint < 4)
            shot_wash(shot, (Rect){x, top + 1 + glint * 2, 1, 1}, FOAM, 150 - 30 * glint);
    }
}

/* They slant from the top left, as all our light does, once the water is near the day. */
static void draw_sunbeams(const Shot *shot) {
    static const int beams[] = {-122, -78, -22, 38, 74};
    int strength = 256 - part_of(shot->water, 0, WELL_DEPTH / 2);
    for (int i = 0; i < COUNT_OF(beams); i++)
        for (int depth = SWELL; depth < BEAM_DEPTH; depth++) {
            int x = beams[i] + depth / 3 + wave(shot->time + 900 * i, 5000, 3);
            shot_wash(shot, (Rect){x, shot->water + depth, BEAM_WIDTH - i % 2 * 6, 1}, SUNBEAM,
                      (BEAM_DEPTH - depth) * strength / 512);
        }
}

static void draw_bubbles(const Shot *shot) {
    for (int i = 0; i < BUBBLES; i++) {
        int y = WELL_DEPTH - (scatter(i, 1) + shot->time / (24 + i % 5 * 6)) % WELL_DEPTH;
        int x = (scatter(i, 2) % 200 - 100) * stonework_reach(y) / 110 + wave(y + i, 20, 1);
        int size = i % 4 == 0 ? 2 : 1;
        if (y > shot->water + SWELL + size)
            shot_wash(shot, (Rect){x, y, size, size}, FOAM, 140);
    }
}

/* Where it slaps against the steps of each bank. */
static void draw_spray(const Shot *shot) {
    for (int i = 0; i < 2 * DROPS && shot->water > 0 && shot->water < WELL_DEPTH; i++) {
        int age = shot->time + scatter(i, 3);
        int part = age % DROP_MS * 256 / DROP_MS;
        int luck = scatter(i, age / DROP_MS);
        int x = stonework_reach(shot->water) - 2 - (2 + luck % 12) * part / 256;
        int y = shot->water - arc_height(part, 3 + luck / 16 % 8);
        shot_wash(shot, (Rect){i % 2 ? x : -x, y, 1 + luck % 2, 1 + luck % 2}, FOAM, 230);
    }
}

void water_draw(const Shot *shot) {
    draw_body(shot);
    draw_sunbeams(shot);
    draw_bubbles(shot);
    draw_surface(shot);
    draw_spray(shot);
}
