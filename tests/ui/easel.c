#include "ui/easel.h"

#include <stdio.h>

Easel easel_open(int width, int height) {
    Easel easel = {
        .picture = SDL_CreateRGBSurfaceWithFormat(0, width, height, 32, SDL_PIXELFORMAT_RGB888)};
    easel.renderer = SDL_CreateSoftwareRenderer(easel.picture);
    Error error;
    easel.painter = painter_create(easel.renderer, "assets", &error);
    if (!easel.painter) {
        (void)fprintf(stderr, "%s\n", error.message);
        abort();
    }
    return easel;
}

void easel_close(Easel *easel) {
    painter_destroy(easel->painter);
    SDL_DestroyRenderer(easel->renderer);
    SDL_FreeSurface(easel->picture);
}

Rect easel_whole(const Easel *easel) {
    return (Rect){0, 0, easel->picture->w, easel->picture->h};
}

static const Rgb *row_of(const Easel *easel, Rect area, int row) {
    if (!rect_encloses(easel_whole(easel), area))
        abort();
    SDL_RenderFlush(easel->renderer);
    const Rgb *pixels = easel->picture->pixels;
    return &pixels[(area.y + row) * (easel->picture->pitch / 4) + area.x];
}

int easel_count(const Easel *easel, Rect area, Rgb rgb) {
    int count = 0;
    for (int y = 0; y < area.height; y++) {
        const Rgb *row = row_of(easel, area, y);
        for (int x = 0; x < area.width; x++)
            count += (row[x] & RGB_WHITE) == rgb;
    }
    return count;
}

int easel_brightness(const Easel *easel, Rect area) {
    int64_t sum = 0;
    for (int y = 0; y < area.height; y++) {
        const Rgb *row = row_of(easel, area, y);
        for (int x = 0; x < area.width; x++)
            sum += (row[x] >> 16 & 0xff) + (row[x] >> 8 & 0xff) + (row[x] & 0xff);
    }
    return (int)(sum / 3 / area.width / area.height);
}

uint32_t easel_digest(const Easel *easel, Rect area) {
    uint32_t digest = 0;
    for (int y = 0; y < area.height; y++) {
        const Rgb *row = row_of(easel, area, y);
        for (int x = 0; x < area.width; x++)
            digest = (digest ^ digest >> 13 ^ (row[x] & RGB_WHITE)) * 16777619U + 1;
    }
    return digest;
}
