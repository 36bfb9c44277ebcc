#include "ui/draw/canvas.h"

#include "base/number.h"
#include "ui/draw/painter_state.h"

enum { PLAIN_LIGHT = 0x80, DRAIN_PER_BLUE = 5, MOST_DRAIN = 160 };

void canvas_resize(Canvas *canvas, int width, int height) {
    canvas->width = max_of(width, 1);
    canvas->height = max_of(height, 1);
    ARRAY_RESERVE(canvas->pixels, canvas->width * canvas->height);
}

void canvas_free(Canvas *canvas) {
    ARRAY_FREE(canvas->pixels);
}

static Rect clipped(const Canvas *canvas, Rect area) {
    int left = max_of(area.x, 0);
    int top = max_of(area.y, 0);
    int width = min_of(area.x + area.width, canvas->width) - left;
    int height = min_of(area.y + area.height, canvas->height) - top;
    return width > 0 && height > 0 ? (Rect){left, top, width, height} : (Rect){0};
}

static Rgb *pixel_at(const Canvas *canvas, int x, int y) {
    return &canvas->pixels.items[y * canvas->width + x];
}

void canvas_fill(Canvas *canvas, Rect area, Rgb rgb) {
    area = clipped(canvas, area);
    for (int y = area.y; y < area.y + area.height; y++)
        SDL_memset4(pixel_at(canvas, area.x, y), rgb, (size_t)area.width);
}

void canvas_wash(Canvas *canvas, Rect area, Rgb rgb, int part) {
    area = clipped(canvas, area);
    for (int y = area.y; y < area.y + area.height; y++) {
        Rgb *row = pixel_at(canvas, area.x, y);
        for (int x = 0; x < area.width; x++)
            row[x] = rgb_mix(row[x], rgb, part);
    }
}

void canvas_outline(Canvas *canvas, Rect area, Rgb rgb) {
    canvas_fill(canvas, rect_cut_top(&area, 1), rgb);
    canvas_fill(canvas, rect_cut_bottom(&area, 1), rgb);
    canvas_fill(canvas, rect_cut_left(&area, 1), rgb);
    canvas_fill(canvas, rect_cut_right(&area, 1), rgb);
}

/* Where in the sheet the pixel comes from that is put down at `place` within the sprite. */
static int source_index(const SDL_Surface *picture, Sprite sprite, Brush brush, Point place) {
    for (int turn = 0; turn < brush.turns; turn++)
        place = (Point){place.y, sprite.width - 1 - place.x};
    if (brush.flipped)
        place.x = sprite.width - 1 - place.x;
    return (sprite.y + place.y) * (picture->pitch / 4) + sprite.x + place.x;
}

static void put_plain_row(Rgb *row, const uint32_t *source, int width) {
    for (int x = 0; x < width; x++) {
        int alpha = (int)(source[x] >> 24);
        if (alpha == SDL_ALPHA_OPAQUE)
            row[x] = source[x];
        else if (alpha > 0)
            row[x] = rgb_mix(row[x], source[x], alpha);
    }
}

static void put_brushed_row(Rgb *row, const uint32_t *source, ptrdiff_t stride, int width,
                            Brush brush) {
    for (int x = 0; x < width; x++) {
        Rgb rgb = source[x * stride];
        int alpha = (int)(rgb >> 24);
        if (alpha == 0)
            continue;
        if (brush.tint)
            rgb = rgb_multiply(rgb, brush.tint);
        if (alpha == SDL_ALPHA_OPAQUE) /* so a shadow does not glow */
            rgb = rgb_mix(rgb, brush.glow, brush.glow_part);
        row[x] = rgb_mix(row[x], rgb, (alpha + 1) * (256 - brush.fade) >> 8);
    }
}

void canvas_sprite(Canvas *canvas, const Sheet *sheet, Sprite sprite, Point at, Brush brush) {
    if (sprite.width != sprite.height)
        brush.turns = 0;
    const SDL_Surface *picture = sheet_picture(sheet);
    Rect area = clipped(canvas, (Rect){at.x, at.y, sprite.width, sprite.height});
    Point first = {area.x - at.x, area.y - at.y};
    int start = source_index(picture, sprite, brush, first);
    int across = source_index(picture, sprite, brush, point_step(first, EAST)) - start;
    int down = source_index(picture, sprite, brush, point_step(first, SOUTH)) - start;
    bool plain = across == 1 && !brush.tint && !brush.glow_part && !brush.fade;
    for (int y = 0; y < area.height; y++) {
        Rgb *row = pixel_at(canvas, area.x, area.y + y);
        const uint32_t *source = &((const uint32_t *)picture->pixels)[start + y * down];
        if (plain)
            put_plain_row(row, source, area.width);
        else
            put_brushed_row(row, source, across, area.width, brush);
    }
}

void canvas_rimmed(Canvas *canvas, const Sheet *sheet, Sprite sprite, Point at, Brush brush,
                   Rgb rim) {
    Brush solid = brush;
    solid.glow = rim;
    solid.glow_part = 256;
    for (Direction side = 0; side < DIRECTION_COUNT; side++)
        canvas_sprite(canvas, sheet, sprite, point_step(at, side), solid);
    canvas_sprite(canvas, sheet, sprite, at, brush);
}

/* Strong light lifts even a channel that is dark, or a blue floor could never look warm, and eases
 * off in one that is bright, or sandstone would burn out. */
static inline Rgb lit_channel(Rgb rgb, Rgb light, int shift) {
    int strength = (int)(light >> shift & 0xff);
    int level = (int)(rgb >> shift & 0xff);
    if (strength <= PLAIN_LIGHT)
        return (Rgb)(level * strength / PLAIN_LIGHT) << shift;
    int gain = (strength - PLAIN_LIGHT) * (level + 48) * (0xff - level) / (PLAIN_LIGHT * 200);
    return (Rgb)min_of(level + gain, 0xff) << shift;
}

static inline Rgb lit(Rgb rgb, Rgb light) {
    int blueness = (int)(light & 0xff) - (int)(light >> 16);
    if (blueness > 0) {
        Rgb grey = ((rgb >> 16 & 0xff) + (rgb >> 7 & 0x1fe) + (rgb & 0xff)) >> 2;
        rgb = rgb_mix(rgb, grey * 0x010101, min_of(blueness * DRAIN_PER_BLUE, MOST_DRAIN));
    }
    return lit_channel(rgb, light, 16) | lit_channel(rgb, light, 8) | lit_channel(rgb, light, 0);
}

void canvas_light(Canvas *canvas, Point at, int side, const Rgb corners[4]) {
    Rect area = clipped(canvas, (Rect){at.x, at.y, side, side});
    int step = 256 / side;
    for (int y = area.y; y < area.y + area.height; y++) {
        int down = (y - at.y) * step + step / 2;
        Rgb left = rgb_mix(corners[0], corners[2], down);
        Rgb right = rgb_mix(corners[1], corners[3], down);
        Rgb *row = pixel_at(canvas, 0, y);
        if (left == right)
            for (int x = area.x; x < area.x + area.width; x++)
                row[x] = lit(row[x], left);
        else
            for (int x = area.x; x < area.x + area.width; x++)
                row[x] = lit(row[x], rgb_mix(left, right, (x - at.x) * step + step / 2));
    }
}

static Rgb average_of_four(const Canvas *canvas, Range across, Range down) {
    const Rgb *upper = pixel_at(canvas, 0, down.lowest);
    const Rgb *lower = pixel_at(canvas, 0, down.highest);
    return rgb_mix(rgb_mix(upper[across.lowest], upper[across.highest], 128),
                   rgb_mix(lower[across.lowest], lower[across.highest], 128), 128);
}

/* The first and last of `from_count` pixels that lie under number `index` of `to_count`. */
static Range covered(int index, int to_count, int from_count) {
    return (Range){index * from_count / to_count, (index + 1) * from_count / to_count - 1};
}

void canvas_shrink(Canvas *to, Rect area, const Canvas *from) {
    Rect shown = clipped(to, area);
    for (int y = shown.y; y < shown.y + shown.height; y++) {
        Range down = covered(y - area.y, area.height, from->height);
        for (int x = shown.x; x < shown.x + shown.width; x++)
            *pixel_at(to, x, y) =
                average_of_four(from, covered(x - area.x, area.width, from->width), down);
    }
}

static SDL_Texture *texture_for(const Canvas *canvas, Painter *painter) {
    int width = 0;
    int height = 0;
    if (painter->canvas_texture) {
        SDL_QueryTexture(painter->canvas_texture, NULL, NULL, &width, &height);
        if (width >= canvas->width && height >= canvas->height)
            return painter->canvas_texture;
        SDL_DestroyTexture(painter->canvas_texture);
    }
    painter->canvas_texture =
        SDL_CreateTexture(painter->renderer, SDL_PIXELFORMAT_RGB888, SDL_TEXTUREACCESS_STREAMING,
                          max_of(width, canvas->width), max_of(height, canvas->height));
    return painter->canvas_texture;
}

void canvas_show(const Canvas *canvas, Painter *painter, Point pixel, int zoom) {
    SDL_Texture *texture = texture_for(canvas, painter);
    SDL_Rect source = {0, 0, canvas->width, canvas->height};
    SDL_UpdateTexture(texture, &source, canvas->pixels.items, canvas->width * (int)sizeof(Rgb));
    SDL_RenderCopy(painter->renderer, texture, &source,
                   &(SDL_Rect){pixel.x, pixel.y, source.w * zoom, source.h * zoom});
}
