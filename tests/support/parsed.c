#include "support/parsed.h"

#include "base/memory.h"
#include "base/text.h"
#include "engine/content/glyphs.h"
#include "engine/grid/rects.h"
#include "support/check.h"

#include <stdio.h>
#include <string.h>

Parsed parsed_from_bytes(const char *bytes, size_t length) {
    /* An exact copy, so that a sanitizer catches a read past the end. */
    char *exact = memory_duplicate(bytes, length, 1);
    Parsed parsed = {0};
    parsed.ok = level_parse(exact, length, 1, &parsed.level, &parsed.diagnostics);
    free(exact);
    for (int i = 0; i < parsed.diagnostics.count; i++) {
        const Diagnostic *found = &parsed.diagnostics.items[i];
        text_append(parsed.messages, sizeof parsed.messages, "%d:%d: %s: %s\n", found->line,
                    found->column, found->severity == SEVERITY_ERROR ? "error" : "warning",
                    found->message);
    }
    return parsed;
}

Parsed parsed_from_text(const char *text) {
    return parsed_from_bytes(text, strlen(text));
}

Parsed parsed_from_file(const char *path) {
    FILE *file = fopen(path, "rb");
    assert_non_null(file);
    char *bytes = memory_zeroed(LEVEL_MAX_BYTES, 1);
    size_t length = fread(bytes, 1, LEVEL_MAX_BYTES, file);
    assert_int_equal(fclose(file), 0);
    Parsed parsed = parsed_from_bytes(bytes, length);
    free(bytes);
    return parsed;
}

void parsed_free(Parsed *parsed) {
    if (parsed->ok)
        level_free(&parsed->level);
    ARRAY_FREE(parsed->diagnostics);
}

static char glyph_at(const Level *level, Point at) {
    if (point_equal(at, level->start))
        return glyph_of_hero(level->mode);
    for (int i = 0; i < level->spawns.count; i++)
        if (point_equal(at, level->spawns.items[i].at))
            return glyph_of_monster(monster_info(level->spawns.items[i].kind));
    Cell cell = grid_get(&level->grid, at);
    if (cell.item != ITEM_NONE && cell.terrain != TERRAIN_SHRINE)
        return glyph_of_item(item_info(cell.item));
    return glyph_of_terrain(level->mode, cell.terrain);
}

char *level_picture(const Level *level, Rect part) {
    char *picture = memory_zeroed((size_t)(part.width + 1) * (size_t)part.height + 1, 1);
    char *next = picture;
    FOR_EACH_CELL (at, part) {
        *next++ = glyph_at(level, at);
        if (at.x == rect_last_cell(part).x)
            *next++ = '\n';
    }
    return picture;
}

void assert_level_picture(const Level *level, Rect part, const char *expected) {
    char *picture = level_picture(level, part);
    assert_string_equal(picture, expected);
    free(picture);
}

Rect level_whole(const Level *level) {
    return (Rect){0, 0, level->grid.width, level->grid.height};
}

static bool spawn_same(const Spawn *a, const Spawn *b) {
    return a->kind == b->kind && point_equal(a->at, b->at) && a->facing == b->facing &&
           a->asleep == b->asleep && a->carries.kind == b->carries.kind;
}

bool level_same(const Level *a, const Level *b) {
    bool same = a->grid.width == b->grid.width && a->grid.height == b->grid.height &&
                point_equal(a->start, b->start) && a->spawns.count == b->spawns.count;
    for (int i = 0; same && i < a->spawns.count; i++)
        same = spawn_same(&a->spawns.items[i], &b->spawns.items[i]);
    for (int i = 0; same && i < a->grid.width * a->grid.height; i++) {
        Cell one = a->grid.cells[i];
        Cell other = b->grid.cells[i];
        same = one.terrain == other.terrain && one.item == other.item && one.stat == other.stat;
    }
    return same;
}

int level_count_terrain(const Level *level, Terrain terrain) {
    int count = 0;
    for (int i = 0; i < level->grid.width * level->grid.height; i++)
        count += level->grid.cells[i].terrain == terrain;
    return count;
}

int level_count_items(const Level *level, ItemKind kind) {
    int count = 0;
    for (int i = 0; i < level->grid.width * level->grid.height; i++)
        count += level->grid.cells[i].item == kind;
    return count;
}

Point level_find_terrain(const Level *level, Terrain terrain) {
    Rect whole = level_whole(level);
    FOR_EACH_CELL (at, whole)
        if (grid_terrain(&level->grid, at) == terrain)
            return at;
    fail_msg("the level has no %s", terrain_info(terrain)->name);
    return level->start;
}
