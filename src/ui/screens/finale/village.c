#include "ui/screens/finale/village.h"

#include "base/number.h"
#include "ui/scene/picture.h"

enum { SKY_HEIGHT = 84, SKY_BANDS = 12, STAR_SPACING = 11, SUN_RADIUS = 9, VILLAGE_WIDTH = 520 };

typedef struct {
    Rgb zenith, middle, horizon;
    Rgb hills, clouds, light;
    Point sun; /* at night, the moon */
    bool starry;
} Sky;

static const Sky skies[HOUR_COUNT] = {
    [HOUR_NIGHT] = {0x0e1426, 0x1e2c54, 0x4a4878, 0x1a2642, 0x4a5480, 0x8890c8, {-62, -52}, true},
    [HOUR_DAWN] = {0x4a5c9c, 0xe89ca8, 0xfce0a0, 0x8c6c9c, 0xffd8d0, 0xffe0d8, {-44, -25}, false},
    [HOUR_NOON] = {0x3a78d0, 0x78b8e8, 0xd0f0ec, 0x6ca0b0, 0xffffff, 0xffffff, {-128, -66}, false},
    [HOUR_AFTERNOON] =
        {0x3c8cb8, 0x9cd0c8, 0xf8e0a8, 0x8ca088, 0xfff4d8, 0xfff0d0, {-54, -46}, false},
    [HOUR_EVENING] = {0x2c2458, 0xb4506c, 0xf8a048, 0x5b3c6c, 0xf09088, 0xf0b8a8, {30, -40}, true},
};

typedef struct {
    const char *sprite;
    int x;
} Building;

/* From the back. The middle is left open, for the hero to be seen against the sky. */
static const Building buildings[] = {
    {"finale/palm", -232},     {"finale/palm", -150}, {"finale/palm", -166},
    {"finale/palm", 190},      {"finale/palm", 246},  {"finale/hut", -208},
    {"finale/blue-hut", -174}, {"finale/hut", -136},  {"finale/pavilion", -96},
    {"finale/blue-hut", 208},  {"finale/hut", 168},   {"finale/banyan", 108},
};

static const Sky *sky_of(const Shot *shot) {
    return &skies[shot->script->hour];
}

Brush village_light(const Shot *shot) {
    return (Brush){.tint = sky_of(shot)->light};
}

static Rgb sky_band(const Sky *sky, int height) {
    int part = clamp(height * SKY_BANDS / SKY_HEIGHT, 0, SKY_BANDS) * 512 / SKY_BANDS - 64;
    return part < 192 ? rgb_mix(sky->horizon, sky->middle, max_of(part, 0) * 256 / 192)
                      : rgb_mix(sky->middle, sky->zenith, part - 192);
}

static void draw_stars(const Shot *shot) {
    for (int y = -SKY_HEIGHT / 2; y > shot->frame.y; y -= STAR_SPACING)
        for (int x = shot->frame.x; x < shot_right(shot); x += 3 * STAR_SPACING) {
            int luck = scatter(x, y);
            Rect star = {x + luck % (3 * STAR_SPACING), y - luck / 64 % STAR_SPACING, 1, 1};
            shot_wash(shot, star, RGB_WHITE,
                      min_of(-star.y, 120) + wave(luck + shot->time, 1700, 40));
        }
}

static void draw_sky(const Shot *shot) {
    static const Point clouds[] = {{-190, -62}, {-112, -48}, {62, -56}, {160, -70}, {-20, -110}};
    const Sky *sky = sky_of(shot);
    for (int y = shot->frame.y; y < 0; y++)
        shot_fill(shot, (Rect){shot->frame.x, y, shot->frame.width, 1}, sky_band(sky, -y));
    if (sky->starry)
        draw_stars(shot);
    if (shot->script->hour == HOUR_NIGHT) {
        shot_sprite(shot, shot_art(shot, "finale/moon"), sky->sun, (Brush){0});
    } else {
        shot_glow(shot, sky->sun, 4 * SUN_RADIUS, 0xfff0b8, 110);
        shot_disc(shot, sky->sun, SUN_RADIUS + 3 * sky->starry, 0xfff4d0, 256);
    }
    for (int i = 0; i < COUNT_OF(clouds); i++)
        shot_stand(shot, shot_art(shot, "finale/cloud"),
                   point_ahead(clouds[i], EAST, shot->time / (900 + 200 * i)),
                   (Brush){.tint = sky->clouds, .flipped = i % 2, .fade = 50});
}

static void draw_hills(const Shot *shot) {
    const Sky *sky = sky_of(shot);
    for (int x = shot->frame.x; x < shot_right(shot); x++) {
        int far = 21 + wave(x - 70, 230, 6) + wave(x, 71, 2) + wave(x, 29, 1);
        int near = 13 + wave(x + 40, 170, 3) + wave(x, 47, 1);
        shot_fill(shot, (Rect){x, -far, 1, far}, rgb_mix(sky->hills, sky->horizon, 110));
        shot_fill(shot, (Rect){x, -near, 1, near}, sky->hills);
    }
}

void village_draw(const Shot *shot) {
    if (shot->frame.y >= 0)
        return;
    draw_sky(shot);
    draw_hills(shot);
    Brush light = village_light(shot);
    int copies = shot_right(shot) / VILLAGE_WIDTH + 1; /* each way, for a very wide window */
    for (int copy = -copies; copy <= copies; copy++)
        for (int i = 0; i < COUNT_OF(buildings); i++)
            shot_stand(shot, shot_art(shot, buildings[i].sprite),
                       (Point){buildings[i].x + copy * VILLAGE_WIDTH, 0}, light);
}
