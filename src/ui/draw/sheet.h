/* The sprite sheet: one picture, and where in it each named sprite lies. */
#pragma once

#include "base/error.h"
#include "engine/content/monsters.h"

#include <SDL.h>

/* Frames lie side by side from (x, y). A zeroed sprite draws nothing. */
typedef struct {
    int x, y, width, height, frames;
} Sprite;

typedef struct Sheet Sheet;

/* Reads sprites.png and sprites.json. NULL on failure; the caller owns the sheet otherwise. */
Sheet *sheet_load(const char *folder, Error *error);
void sheet_destroy(Sheet *sheet);

/* ARGB8888. The sheet owns it. */
SDL_Surface *sheet_picture(const Sheet *sheet);

/* A hash look-up. A name that the sheet lacks gives a question mark. */
Sprite sheet_sprite(const Sheet *sheet, const char *name);
/* "folder/name", with hyphens for the spaces in `name`. */
Sprite sheet_sprite_in(const Sheet *sheet, const char *folder, const char *name);
Sprite sheet_item(const Sheet *sheet, ItemKind kind);
Sprite sheet_monster(const Sheet *sheet, MonsterKind kind);

/* One frame as a sprite of its own. `frame` is not negative, and wraps round. */
Sprite sprite_frame(Sprite sprite, int frame);
