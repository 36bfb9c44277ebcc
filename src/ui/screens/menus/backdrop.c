#include "ui/screens/menus/backdrop.h"

#include "base/number.h"

#include <SDL_image.h>

static void load(Backdrop *backdrop, Shell *shell) {
    Path path;
    Error error;
    backdrop->tried = true;
    if (paths_game_data("assets/title.png", &path, &error)) {
        backdrop->picture = IMG_Load(path.text);
        error_set(&error, "cannot read %s: %s", path.text, IMG_GetError());
    }
    if (!backdrop->picture)
        shell_toast(shell, "%s", error.message);
}

static int divide_up(int number, int by) {
    return (number + by - 1) / by;
}

/* It is small, and a texture that is never kept is never lost. */
static void show(SDL_Renderer *renderer, SDL_Surface *picture, SDL_Rect from, SDL_Rect to) {
    SDL_Texture *texture = SDL_CreateTextureFromSurface(renderer, picture);
    SDL_SetTextureBlendMode(texture, SDL_BLENDMODE_NONE);
    SDL_RenderCopy(renderer, texture, &from, &to);
    SDL_DestroyTexture(texture);
}

/* At the least whole zoom that covers the window. The sides or the foot are cropped. */
static void cover(SDL_Renderer *renderer, SDL_Surface *picture, Rect output) {
    int zoom = max_of(divide_up(output.width, picture->w), divide_up(output.height, picture->h));
    SDL_Rect from = {0, 0, divide_up(output.width, zoom), divide_up(output.height, zoom)};
    from.x = (picture->w - from.w) / 2;
    show(renderer, picture, from, (SDL_Rect){0, 0, output.width, output.height});
}

/* Upright, covering the window would leave only the picture's dark middle. So its lantern's side
 * fills the width, and it fades out beneath. */
static void hang(Shell *shell, SDL_Surface *picture, Rect output) {
    enum { LEFT = 16, WIDTH = 120, FADE_ROWS = 48 };
    SDL_Renderer *renderer = shell->display.renderer;
    Rgb dark = painter_rgb(shell->painter, COLOUR_BACKDROP);
    int zoom = divide_up(output.width, WIDTH);
    SDL_Rect from = {LEFT, 0, divide_up(output.width, zoom), picture->h};
    painter_wash_pixels(shell->painter, output, dark, SDL_ALPHA_OPAQUE);
    show(renderer, picture, from, (SDL_Rect){0, 0, from.w * zoom, from.h * zoom});
    for (int i = 0; i < FADE_ROWS; i++)
        painter_wash_pixels(shell->painter,
                            (Rect){0, (from.h - FADE_ROWS + i) * zoom, output.width, zoom}, dark,
                            SDL_ALPHA_OPAQUE * (i + 1) / FADE_ROWS);
}

void backdrop_draw(Backdrop *backdrop, Shell *shell) {
    Rect bounds = painter_bounds(shell->painter);
    if (!backdrop->tried)
        load(backdrop, shell);
    Rect output = painter_to_pixels(shell->painter, bounds);
    if (!backdrop->picture || painter_is_high_contrast(shell->painter))
        painter_fill(shell->painter, bounds, COLOUR_BACKDROP);
    else if (painter_is_narrow(shell->painter) && bounds.height > bounds.width)
        hang(shell, backdrop->picture, output);
    else
        cover(shell->display.renderer, backdrop->picture, output);
}

void backdrop_free(Backdrop *backdrop) {
    SDL_FreeSurface(backdrop->picture);
}
