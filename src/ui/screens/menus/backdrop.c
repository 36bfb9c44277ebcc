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

/* At the least whole zoom that covers the window. The sides or the foot are cropped. */
static void cover(SDL_Renderer *renderer, SDL_Surface *picture, Rect output) {
    int zoom = max_of(divide_up(output.width, picture->w), divide_up(output.height, picture->h));
    SDL_Rect from = {0, 0, divide_up(output.width, zoom), divide_up(output.height, zoom)};
    from.x = (picture->w - from.w) / 2;
    /* It is small, and a texture that is never kept is never lost. */
    SDL_Texture *texture = SDL_CreateTextureFromSurface(renderer, picture);
    SDL_SetTextureBlendMode(texture, SDL_BLENDMODE_NONE);
    SDL_RenderCopy(renderer, texture, &from, &(SDL_Rect){0, 0, output.width, output.height});
    SDL_DestroyTexture(texture);
}

void backdrop_draw(Backdrop *backdrop, Shell *shell) {
    Rect bounds = painter_bounds(shell->painter);
    if (!backdrop->tried)
        load(backdrop, shell);
    if (backdrop->picture && !painter_is_high_contrast(shell->painter))
        cover(shell->display.renderer, backdrop->picture,
              painter_to_pixels(shell->painter, bounds));
    else
        painter_fill(shell->painter, bounds, COLOUR_BACKDROP);
}

void backdrop_free(Backdrop *backdrop) {
    SDL_FreeSurface(backdrop->picture);
}
