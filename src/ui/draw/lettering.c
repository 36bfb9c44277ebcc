#include "ui/draw/lettering.h"

#include "base/array.h"
#include "base/memory.h"
#include "base/number.h"

#include <SDL_ttf.h>

enum { EM = 12, MAX_SCALE = 64, FRAMES_KEPT = 8, OUTLINE_RGB = 0x14101c };

typedef struct {
    char *text;
    Pen pen;
    int width;
    SDL_Texture *texture; /* NULL until it is first drawn */
    int idle_frames;
} Line;

struct Lettering {
    SDL_Renderer *renderer;
    char *path;
    TTF_Font *fonts[MAX_SCALE + 1]; /* by scale, opened on first use */
    ARRAY(Line) lines;
};

/* Another font is shrunk until its lines are no higher than ours, so that every layout holds. */
static TTF_Font *open_font(const char *path, int scale) {
    int height = EM * scale;
    TTF_Font *font = TTF_OpenFont(path, height);
    if (font && TTF_FontHeight(font) > height)
        TTF_SetFontSize(font, max_of(1, height * height / TTF_FontHeight(font)));
    return font;
}

static TTF_Font *font_at(Lettering *lettering, int scale) {
    TTF_Font **font = &lettering->fonts[clamp(scale, 1, MAX_SCALE)];
    if (!*font)
        *font = open_font(lettering->path, clamp(scale, 1, MAX_SCALE));
    /* The file can vanish during play, but the smallest size is always open. */
    return *font ? *font : lettering->fonts[1];
}

Lettering *lettering_open(SDL_Renderer *renderer, const char *font_path, Error *error) {
    if (TTF_Init() != 0) {
        error_set(error, "cannot start SDL2_ttf: %s", TTF_GetError());
        return NULL;
    }
    Lettering *lettering = memory_zeroed(1, sizeof *lettering);
    lettering->renderer = renderer;
    lettering->path = memory_duplicate(font_path, strlen(font_path) + 1, 1);
    lettering->fonts[1] = open_font(font_path, 1);
    if (!lettering->fonts[1]) {
        error_set(error, "cannot load the font %s (%s)", font_path, TTF_GetError());
        lettering_destroy(lettering);
        return NULL;
    }
    return lettering;
}

void lettering_destroy(Lettering *lettering) {
    if (!lettering)
        return;
    lettering_forget_all(lettering);
    ARRAY_FREE(lettering->lines);
    for (int scale = 1; scale <= MAX_SCALE; scale++)
        TTF_CloseFont(lettering->fonts[scale]);
    free(lettering->path);
    free(lettering);
    TTF_Quit();
}

static void forget_idle(Lettering *lettering, int frames_kept) {
    int kept = 0;
    for (int i = 0; i < lettering->lines.count; i++) {
        Line line = lettering->lines.items[i];
        if (line.idle_frames++ < frames_kept) {
            lettering->lines.items[kept++] = line;
            continue;
        }
        if (line.texture)
            SDL_DestroyTexture(line.texture);
        free(line.text);
    }
    lettering->lines.count = kept;
}

void lettering_age(Lettering *lettering) {
    forget_idle(lettering, FRAMES_KEPT);
}

void lettering_forget_all(Lettering *lettering) {
    forget_idle(lettering, 0);
}

static bool same_pen(Pen a, Pen b) {
    return a.scale == b.scale && a.rgb == b.rgb && a.outlined == b.outlined;
}

static Line *line_for(Lettering *lettering, const char *text, Pen pen) {
    for (int i = 0; i < lettering->lines.count; i++) {
        Line *line = &lettering->lines.items[i];
        if (line->text[0] == text[0] && same_pen(line->pen, pen) && strcmp(line->text, text) == 0) {
            line->idle_frames = 0;
            return line;
        }
    }
    Line line = {.text = memory_duplicate(text, strlen(text) + 1, 1), .pen = pen, .width = -1};
    ARRAY_PUSH(lettering->lines, line);
    return &lettering->lines.items[lettering->lines.count - 1];
}

int lettering_width(Lettering *lettering, const char *text, int scale) {
    Line *line = line_for(lettering, text, (Pen){.scale = scale});
    if (line->width < 0 && TTF_SizeUTF8(font_at(lettering, scale), text, &line->width, NULL) != 0)
        line->width = 0;
    return line->width;
}

size_t lettering_fit(Lettering *lettering, const char *text, int scale, int width) {
    int characters = 0;
    if (width > 0)
        TTF_MeasureUTF8(font_at(lettering, scale), text, width, NULL, &characters);
    size_t size = 0;
    for (; characters > 0 && text[size]; characters--)
        do
            size++;
        while ((text[size] & 0xc0) == 0x80);
    return size;
}

static SDL_Surface *render_plain(TTF_Font *font, const char *text, Rgb rgb) {
    SDL_Color colour = {(Uint8)(rgb >> 16), (Uint8)(rgb >> 8), (Uint8)rgb, SDL_ALPHA_OPAQUE};
    return TTF_RenderUTF8_Blended(font, text, colour);
}

/* FreeType's own outline rounds the corners off a pixel font, so the text is stamped instead. */
static SDL_Surface *render_outlined(TTF_Font *font, const char *text, Pen pen) {
    SDL_Surface *face = render_plain(font, text, pen.rgb);
    SDL_Surface *ink = render_plain(font, text, OUTLINE_RGB);
    SDL_Surface *whole = NULL;
    if (face && ink)
        whole = SDL_CreateRGBSurfaceWithFormat(0, face->w + 2 * pen.scale, face->h + 2 * pen.scale,
                                               32, SDL_PIXELFORMAT_ARGB8888);
    if (whole) {
        for (int i = 0; i < 9; i++)
            SDL_BlitSurface(ink, NULL, whole,
                            &(SDL_Rect){.x = i % 3 * pen.scale, .y = i / 3 * pen.scale});
        SDL_BlitSurface(face, NULL, whole, &(SDL_Rect){.x = pen.scale, .y = pen.scale});
    }
    SDL_FreeSurface(face);
    SDL_FreeSurface(ink);
    return whole;
}

static SDL_Texture *render(Lettering *lettering, const char *text, Pen pen) {
    TTF_Font *font = font_at(lettering, pen.scale);
    SDL_Surface *surface =
        pen.outlined ? render_outlined(font, text, pen) : render_plain(font, text, pen.rgb);
    if (!surface)
        return NULL;
    SDL_Texture *texture = SDL_CreateTextureFromSurface(lettering->renderer, surface);
    SDL_FreeSurface(surface);
    return texture;
}

void lettering_draw(Lettering *lettering, const char *text, Pen pen, int left, int middle) {
    Line *line = line_for(lettering, text, pen);
    if (!line->texture)
        line->texture = render(lettering, text, pen);
    SDL_Rect area = {.x = left - (pen.outlined ? pen.scale : 0)};
    if (!line->texture || SDL_QueryTexture(line->texture, NULL, NULL, &area.w, &area.h) != 0)
        return;
    area.y = middle - area.h / 2;
    SDL_RenderCopy(lettering->renderer, line->texture, NULL, &area);
}
