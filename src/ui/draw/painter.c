#include "ui/draw/painter_state.h"

#include "base/memory.h"
#include "base/number.h"

#include <limits.h>
#include <math.h>

enum { SNUG_WIDTH = 580, SNUG_HEIGHT = 290 };
enum { ROOMY_WIDTH = 640, ROOMY_HEIGHT = 360, LEAST_WIDTH = 426, LEAST_HEIGHT = 240 };
enum { UPRIGHT_WIDTH = 288, UPRIGHT_HEIGHT = 440, SIDEWAYS_WIDTH = 500, SIDEWAYS_HEIGHT = 260 };
/* In the window's pixels. */
enum { FINGER = 44, LARGEST_HANDHELD_UNIT = 2 };
enum { VEIL_OPACITY = 176 };

Painter *painter_create(SDL_Renderer *renderer, const char *assets, Error *error) {
    Painter *painter = memory_zeroed(1, sizeof *painter);
    painter->renderer = renderer;
    painter->device.pixel_ratio = 1;
    char font_path[PATH_MAX];
    text_format(font_path, sizeof font_path, "%s/stepwell.ttf", assets);
    painter->sheet = sheet_load(assets, error);
    if (painter->sheet)
        painter->own_font = lettering_open(renderer, font_path, error);
    if (!painter->own_font) {
        painter_destroy(painter);
        return NULL;
    }
    painter_begin(painter);
    return painter;
}

static void drop_texture(SDL_Texture **texture) {
    if (*texture)
        SDL_DestroyTexture(*texture);
    *texture = NULL;
}

void painter_reset(Painter *painter) {
    drop_texture(&painter->sheet_texture);
    drop_texture(&painter->canvas_texture);
    if (painter->own_font)
        lettering_forget_all(painter->own_font);
    if (painter->other_font)
        lettering_forget_all(painter->other_font);
}

void painter_destroy(Painter *painter) {
    if (!painter)
        return;
    painter_reset(painter);
    lettering_destroy(painter->other_font);
    lettering_destroy(painter->own_font);
    sheet_destroy(painter->sheet);
    ARRAY_FREE(painter->records);
    ARRAY_FREE(painter->targets);
    free(painter);
}

bool painter_set_style(Painter *painter, PainterStyle style, Error *error) {
    painter->wanted_scale = style.ui_scale;
    painter->high_contrast = style.high_contrast;
    lettering_destroy(painter->other_font);
    painter->other_font = NULL;
    if (!style.font_path || !style.font_path[0])
        return true;
    painter->other_font = lettering_open(painter->renderer, style.font_path, error);
    return painter->other_font != NULL;
}

static int scale_that_leaves(const Painter *painter, int width, int height) {
    return max_of(1, min_of(painter->pixel_width / width, painter->pixel_height / height));
}

void painter_set_device(Painter *painter, PainterDevice device) {
    painter->device = device;
}

static int from_window_pixels(const Painter *painter, int length) {
    return (int)lroundf((float)length * painter->device.pixel_ratio);
}

static bool is_handheld(const Painter *painter) {
    return painter->device.touch || painter->pixel_width < from_window_pixels(painter, ROOMY_WIDTH);
}

/* A tablet has room to spare, and text on a phone is never made smaller than it can be read. */
static int handheld_scale(const Painter *painter) {
    int most = painter->pixel_width < painter->pixel_height
                   ? scale_that_leaves(painter, UPRIGHT_WIDTH, UPRIGHT_HEIGHT)
                   : scale_that_leaves(painter, SIDEWAYS_WIDTH, SIDEWAYS_HEIGHT);
    int ample = max_of(from_window_pixels(painter, LARGEST_HANDHELD_UNIT),
                       scale_that_leaves(painter, ROOMY_WIDTH, ROOMY_HEIGHT));
    int wanted = painter->wanted_scale > 0 ? painter->wanted_scale : ample;
    return max_of(min_of(wanted, most), (int)painter->device.pixel_ratio);
}

void painter_begin(Painter *painter) {
    SDL_GetRendererOutputSize(painter->renderer, &painter->pixel_width, &painter->pixel_height);
    if (is_handheld(painter))
        painter->scale = handheld_scale(painter);
    else if (painter->wanted_scale > 0)
        painter->scale =
            min_of(painter->wanted_scale, scale_that_leaves(painter, LEAST_WIDTH, LEAST_HEIGHT));
    else if (painter->device.snug)
        painter->scale = scale_that_leaves(painter, SNUG_WIDTH, SNUG_HEIGHT);
    else
        painter->scale = scale_that_leaves(painter, ROOMY_WIDTH, ROOMY_HEIGHT);
    painter->records.count = 0;
    painter_forget_targets(painter);
    painter->layer = 0;
    lettering_age(painter->own_font);
    if (painter->other_font)
        lettering_age(painter->other_font);
}

Rect painter_bounds(const Painter *painter) {
    return (Rect){0, 0, painter->pixel_width / painter->scale,
                  painter->pixel_height / painter->scale};
}

int painter_scale(const Painter *painter) {
    return painter->scale;
}

bool painter_is_touch(const Painter *painter) {
    return painter->device.touch;
}

int painter_target(const Painter *painter) {
    int pixels = painter->device.touch ? from_window_pixels(painter, FINGER) : 0;
    return (pixels + painter->scale - 1) / painter->scale;
}

bool painter_is_narrow(const Painter *painter) {
    return is_handheld(painter) && painter_bounds(painter).width < SIDEWAYS_WIDTH;
}

Point painter_to_units(const Painter *painter, Point pixel) {
    return (Point){pixel.x / painter->scale, pixel.y / painter->scale};
}

Rect painter_to_pixels(const Painter *painter, Rect area) {
    Rect bounds = painter_bounds(painter);
    int scale = painter->scale;
    Rect pixels = {area.x * scale, area.y * scale, area.width * scale, area.height * scale};
    if (area.x + area.width == bounds.width)
        pixels.width = painter->pixel_width - pixels.x;
    if (area.y + area.height == bounds.height)
        pixels.height = painter->pixel_height - pixels.y;
    return pixels;
}

const Sheet *painter_sheet(const Painter *painter) {
    return painter->sheet;
}

bool painter_is_high_contrast(const Painter *painter) {
    return painter->high_contrast;
}

Rgb painter_rgb(const Painter *painter, Colour colour) {
    return colour_rgb(colour, painter->high_contrast);
}

static SDL_Rect to_sdl(Rect area) {
    return (SDL_Rect){area.x, area.y, area.width, area.height};
}

void painter_wash_pixels(Painter *painter, Rect pixels, Rgb rgb, int opacity) {
    if (pixels.width <= 0 || pixels.height <= 0)
        return;
    SDL_Rect area = to_sdl(pixels);
    SDL_SetRenderDrawBlendMode(
        painter->renderer, opacity == SDL_ALPHA_OPAQUE ? SDL_BLENDMODE_NONE : SDL_BLENDMODE_BLEND);
    SDL_SetRenderDrawColor(painter->renderer, (Uint8)(rgb >> 16), (Uint8)(rgb >> 8), (Uint8)rgb,
                           (Uint8)opacity);
    SDL_RenderFillRect(painter->renderer, &area);
}

void painter_wash(Painter *painter, Rect area, Rgb rgb, int opacity) {
    painter_wash_pixels(painter, painter_to_pixels(painter, area), rgb, opacity);
}

void painter_fill(Painter *painter, Rect area, Colour colour) {
    painter_wash(painter, area, painter_rgb(painter, colour), SDL_ALPHA_OPAQUE);
}

void painter_outline(Painter *painter, Rect area, Colour colour) {
    painter_fill(painter, rect_cut_top(&area, 1), colour);
    painter_fill(painter, rect_cut_bottom(&area, 1), colour);
    painter_fill(painter, rect_cut_left(&area, 1), colour);
    painter_fill(painter, rect_cut_right(&area, 1), colour);
}

void painter_veil(Painter *painter, Rect area) {
    painter_wash(painter, area, painter_rgb(painter, COLOUR_BACKDROP), VEIL_OPACITY);
    painter->layer++;
}

static void copy_sprite(Painter *painter, Sprite sprite, Rect area, Rgb tint) {
    if (sprite.frames == 0 || area.width <= 0 || area.height <= 0)
        return;
    if (!painter->sheet_texture)
        painter->sheet_texture =
            SDL_CreateTextureFromSurface(painter->renderer, sheet_picture(painter->sheet));
    SDL_Rect pixels = to_sdl(area);
    SDL_SetTextureColorMod(painter->sheet_texture, (Uint8)(tint >> 16), (Uint8)(tint >> 8),
                           (Uint8)tint);
    SDL_RenderCopy(painter->renderer, painter->sheet_texture,
                   &(SDL_Rect){sprite.x, sprite.y, sprite.width, sprite.height}, &pixels);
}

void painter_stretch(Painter *painter, Sprite sprite, Rect area, Rgb tint) {
    copy_sprite(painter, sprite, painter_to_pixels(painter, area), tint);
}

void painter_badge(Painter *painter, Sprite sprite, Point pixel, int scale) {
    copy_sprite(
        painter, sprite,
        rect_centred((Rect){pixel.x, pixel.y, 0, 0}, sprite.width * scale, sprite.height * scale),
        RGB_WHITE);
}

void painter_sprite(Painter *painter, Sprite sprite, Point at) {
    painter_stretch(painter, sprite, (Rect){at.x, at.y, sprite.width, sprite.height}, RGB_WHITE);
}
