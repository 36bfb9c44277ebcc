#include "ui/draw/sheet.h"

#include "base/memory.h"

#include <SDL_image.h>
#include <jansson.h>
#include <limits.h>

struct Sheet {
    SDL_Surface *picture;
    json_t *index;
    Sprite items[ITEM_COUNT];
    Sprite monsters[MONSTER_COUNT];
};

static bool read_sprite(json_t *entry, Sprite *sprite) {
    return entry && json_unpack(entry, "[iiiii!]", &sprite->x, &sprite->y, &sprite->width,
                                &sprite->height, &sprite->frames) == 0;
}

static bool lies_within(Sprite sprite, const SDL_Surface *picture) {
    return sprite.x >= 0 && sprite.y >= 0 && sprite.width > 0 && sprite.height > 0 &&
           sprite.frames > 0 && sprite.frames <= (picture->w - sprite.x) / sprite.width &&
           sprite.height <= picture->h - sprite.y;
}

static bool load_picture(Sheet *sheet, const char *folder, Error *error) {
    char path[PATH_MAX];
    text_format(path, sizeof path, "%s/sprites.png", folder);
    SDL_Surface *loaded = IMG_Load(path);
    if (loaded)
        sheet->picture = SDL_ConvertSurfaceFormat(loaded, SDL_PIXELFORMAT_ARGB8888, 0);
    SDL_FreeSurface(loaded);
    return sheet->picture ||
           error_set(error, "cannot load %s (%s); reinstall the game", path, SDL_GetError());
}

static bool load_index(Sheet *sheet, const char *folder, Error *error) {
    char path[PATH_MAX];
    text_format(path, sizeof path, "%s/sprites.json", folder);
    json_error_t cause;
    sheet->index = json_load_file(path, 0, &cause);
    if (json_object_size(sheet->index) == 0)
        return error_set(error, "cannot load %s (%s); reinstall the game", path,
                         sheet->index ? "it names no sprites" : cause.text);
    const char *name = NULL;
    json_t *entry = NULL;
    json_object_foreach(sheet->index, name, entry) {
        Sprite sprite;
        if (!read_sprite(entry, &sprite) || !lies_within(sprite, sheet->picture))
            return error_set(error, "%s puts '%s' outside sprites.png; reinstall the game", path,
                             name);
    }
    return true;
}

Sheet *sheet_load(const char *folder, Error *error) {
    Sheet *sheet = memory_zeroed(1, sizeof *sheet);
    if (!load_picture(sheet, folder, error) || !load_index(sheet, folder, error)) {
        sheet_destroy(sheet);
        return NULL;
    }
    for (ItemKind kind = ITEM_NONE + 1; kind < ITEM_COUNT; kind++)
        sheet->items[kind] = sheet_sprite_in(sheet, "item", item_info(kind)->name);
    for (MonsterKind kind = 0; kind < MONSTER_COUNT; kind++)
        sheet->monsters[kind] = sheet_sprite_in(sheet, "monster", monster_info(kind)->name);
    return sheet;
}

void sheet_destroy(Sheet *sheet) {
    if (!sheet)
        return;
    SDL_FreeSurface(sheet->picture);
    json_decref(sheet->index);
    free(sheet);
}

SDL_Surface *sheet_picture(const Sheet *sheet) {
    return sheet->picture;
}

Sprite sheet_sprite(const Sheet *sheet, const char *name) {
    Sprite sprite = {0};
    if (!read_sprite(json_object_get(sheet->index, name), &sprite))
        read_sprite(json_object_get(sheet->index, "ui/unknown"), &sprite);
    return sprite;
}

Sprite sheet_sprite_in(const Sheet *sheet, const char *folder, const char *name) {
    char whole[64];
    text_format(whole, sizeof whole, "%s/%s", folder, name);
    for (char *space = strchr(whole, ' '); space; space = strchr(space, ' '))
        *space = '-';
    return sheet_sprite(sheet, whole);
}

Sprite sheet_item(const Sheet *sheet, ItemKind kind) {
    return sheet->items[kind];
}

Sprite sheet_monster(const Sheet *sheet, MonsterKind kind) {
    return sheet->monsters[kind];
}

Sprite sprite_frame(Sprite sprite, int frame) {
    if (sprite.frames > 1) {
        sprite.x += frame % sprite.frames * sprite.width;
        sprite.frames = 1;
    }
    return sprite;
}
