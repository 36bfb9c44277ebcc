#include "ui/screens/finale/stonework.h"

#include "base/number.h"
#include "ui/scene/picture.h"
#include "ui/screens/finale/village.h"

/* In art pixels. The banks go down by two steps to a tier. */
enum { MOUTH = 148, RISER = TIER_HEIGHT / 2, TREAD = 8, FACING = 14, BED = 6, LIGHT_GRAIN = 8 };
enum { LANTERN_REACH = 52, DAYLIGHT_REACH = 90, LAMP_REACH = 11, NICHE_DEPTH = 19 };
/* As canvas_light takes them: 0x80 leaves a channel as it is. */
enum { GLOOM = 0x303c58, PLAIN_LIGHT = 0x808080, LANTERN_LIGHT = 0xb89c78 };
enum { EARTH = 0x2c2028, DEEP_EARTH = 0x14101c, PEBBLE = 0x483436, FLAME = 0xffc860 };

int stonework_reach(int depth) {
    return MOUTH - clamp(depth, 0, WELL_DEPTH - 1) / RISER * TREAD;
}

/* The middle of a tier's westernmost landing. Each tier is half a bay along from the one above. */
static int first_landing(int tier) {
    return -2 * BAY_WIDTH - tier % 2 * BAY_WIDTH / 2;
}

static void draw_tier(const Shot *shot, int tier) {
    Theme theme = shot->script->tiers[tier];
    const ThemeTiles *tiles = &shot->artwork->themes[theme];
    int top = tier * TIER_HEIGHT;
    for (int x = -MOUTH - TREAD - TREAD / 2; x < MOUTH; x += TILE) {
        int luck = scatter(x, tier);
        Sprite face = sprite_frame(x % (2 * TILE) ? tiles->wall_detail : tiles->wall_front, luck);
        shot_sprite(shot, sprite_frame(tiles->wall_front, luck),
                    (Point){x + TREAD, top + TIER_HEIGHT - TILE}, (Brush){0});
        shot_sprite(shot, face, (Point){x + TREAD, top}, (Brush){0});
    }
    shot_wash(shot, (Rect){-MOUTH, top, 2 * MOUTH, TIER_HEIGHT}, DEEP_EARTH, 90);
    Sprite flights = sheet_sprite_in(shot->sheet, "flights", theme_names[theme]);
    for (int x = first_landing(tier); x < MOUTH + BAY_WIDTH / 2; x += BAY_WIDTH)
        shot_stand(shot, flights, (Point){x, top + TIER_HEIGHT}, (Brush){0});
}

static Rgb light_at(const Shot *shot, Point at) {
    Rgb day = rgb_multiply(PLAIN_LIGHT, village_light(shot).tint);
    Rgb light = rgb_mix(day, GLOOM, part_of(at.y, 0, DAYLIGHT_REACH));
    light = rgb_mix(light, PLAIN_LIGHT, part_of(at.y, shot->water - RISER, shot->water + RISER));
    Point from = {at.x - shot->hero.at.x, at.y - shot->hero.at.y + TILE / 2};
    int far = part_of(from.x * from.x + from.y * from.y, 0, LANTERN_REACH * LANTERN_REACH);
    return rgb_mix(light, LANTERN_LIGHT, (256 - far) * (256 - far) / 256);
}

static void light_wall(const Shot *shot) {
    for (int y = 0; y < WELL_DEPTH; y += LIGHT_GRAIN)
        for (int x = -MOUTH; x < MOUTH; x += LIGHT_GRAIN) {
            Rgb corners[4];
            for (int i = 0; i < 4; i++)
                corners[i] =
                    light_at(shot, (Point){x + i % 2 * LIGHT_GRAIN, y + i / 2 * LIGHT_GRAIN});
            canvas_light(shot->canvas, (Point){x - shot->frame.x, y - shot->frame.y}, LIGHT_GRAIN,
                         corners);
        }
}

/* The lamp in each niche wakes as the water comes to it. */
static void draw_lamps(const Shot *shot, int tier) {
    int y = tier * TIER_HEIGHT + NICHE_DEPTH;
    int lit = part_of(y - shot->water, -RISER, 0);
    for (int x = first_landing(tier); x < MOUTH && lit > 0; x += BAY_WIDTH) {
        int flicker = scatter(x + y, shot->time / 200) % 24;
        shot_glow(shot, (Point){x, y - 4}, LAMP_REACH, FLAME, (110 + flicker) * lit / 256);
        shot_stand(shot, shot_art(shot, "finale/lamp"), (Point){x, y}, (Brush){.fade = 256 - lit});
    }
}

void stonework_draw_lamps(const Shot *shot) {
    for (int tier = 0; tier < TIERS; tier++)
        draw_lamps(shot, tier);
}

void stonework_draw_wall(const Shot *shot) {
    for (int tier = 0; tier < TIERS; tier++)
        draw_tier(shot, tier);
    light_wall(shot);
    shot_stand(shot, shot_art(shot, "finale/top-step"), (Point){0, 0}, village_light(shot));
}

static Rgb earth_at(int depth) {
    return rgb_mix(EARTH, DEEP_EARTH, part_of(depth / RISER * RISER, -RISER, WELL_DEPTH));
}

static Brush light_at_depth(const Shot *shot, int depth) {
    return (Brush){.tint = village_light(shot).tint,
                   .glow = DEEP_EARTH,
                   .glow_part = part_of(depth, 0, 2 * WELL_DEPTH)};
}

static void draw_earth(const Shot *shot) {
    for (int y = max_of(shot->frame.y, 0); y < shot_bottom(shot); y++) {
        int reach = y < WELL_DEPTH + BED ? stonework_reach(y) : 0;
        int width = shot->frame.width;
        shot_fill(shot, (Rect){-reach - width, y, width, 1}, earth_at(y));
        shot_fill(shot, (Rect){reach, y, width, 1}, earth_at(y));
        for (int x = -width / 2; x < width / 2 && y % 3 == 0; x += BAY_WIDTH) {
            Rect pebble = {x + scatter(x, y) % BAY_WIDTH, y - 1, 2 + scatter(y, x) % 4, 2};
            if (abs(pebble.x) > reach + FACING)
                shot_wash(shot, pebble, PEBBLE, 200 - min_of(y, 140));
        }
    }
}

static void draw_buried(const Shot *shot) {
    static const Point relics[] = {{-186, 40}, {-142, 92}, {-190, 124}, {128, 128}, {-116, 134}};
    Sprite roots = shot_art(shot, "finale/roots");
    shot_sprite(shot, roots, (Point){MOUTH - TREAD, BED}, (Brush){0});
    for (int i = 0; i < COUNT_OF(relics); i++)
        shot_stand(shot, sprite_frame(shot_art(shot, "finale/relic"), i), relics[i],
                   (Brush){.fade = relics[i].y / 2});
}

/* The east side mirrors the west. `x` is that of the edge that is nearer to the middle. */
static void draw_on_both_sides(const Shot *shot, Sprite stone, int x, int y) {
    Brush light = light_at_depth(shot, y);
    shot_sprite(shot, stone, (Point){-x - stone.width, y}, light);
    light.flipped = true;
    shot_sprite(shot, stone, (Point){x, y}, light);
}

void stonework_draw_banks(const Shot *shot) {
    draw_earth(shot);
    draw_buried(shot);
    Sprite paving = shot_art(shot, "finale/paving");
    for (int y = 0; y < WELL_DEPTH; y += RISER)
        draw_on_both_sides(shot, shot_art(shot, "finale/bank"), stonework_reach(y), y);
    for (int x = 0; x < stonework_reach(WELL_DEPTH) + TREAD; x += FACING)
        draw_on_both_sides(shot, paving, x, WELL_DEPTH);
    for (int x = MOUTH + FACING; x <= shot_right(shot); x += FACING)
        draw_on_both_sides(shot, paving, x, 0);
}
