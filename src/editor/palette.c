#include "editor/palette.h"

#include "base/text.h"
#include "editor/meanings.h"
#include "engine/game.h"

const char *const palette_page_names[PAGE_COUNT] = {"Ground", "Items", "Monsters", "Heights"};

static bool is_same_kind(const Paint *a, const Paint *b) {
    return a->kind == b->kind && a->height == b->height &&
           a->meaning.thing.layer == b->meaning.thing.layer &&
           a->meaning.thing.kind == b->meaning.thing.kind;
}

bool palette_find(const Palette *palette, const Paint *paint, PalettePage *page, int *index) {
    for (PalettePage on = 0; on < PAGE_COUNT; on++) {
        for (int i = 0; i < palette->pages[on].count; i++) {
            if (is_same_kind(&palette->pages[on].items[i], paint)) {
                *page = on;
                *index = i;
                return true;
            }
        }
    }
    return false;
}

static void offer(Palette *palette, PalettePage page, GlyphLayer layer, int kind) {
    Paint paint = {.meaning = meaning_plain((GlyphMeaning){layer, kind})};
    int index = 0;
    if (meaning_is_allowed(palette->mode, &paint.meaning) &&
        !palette_find(palette, &paint, &page, &index))
        ARRAY_PUSH(palette->pages[page], paint);
}

Palette palette_create(Mode mode) {
    static const Terrain commonest[] = {TERRAIN_FLOOR, TERRAIN_WALL, TERRAIN_STAIRS_DOWN,
                                        TERRAIN_EXIT};
    Palette palette = {.mode = mode, .page_count = mode == MODE_CAVERN ? 1 : PAGE_COUNT};
    offer(&palette, PAGE_GROUND, GLYPH_HERO, 0);
    for (int i = 0; i < COUNT_OF(commonest); i++)
        offer(&palette, PAGE_GROUND, GLYPH_TERRAIN, (int)commonest[i]);
    for (int kind = 0; kind < TERRAIN_COUNT; kind++)
        offer(&palette, PAGE_GROUND, GLYPH_TERRAIN, kind);
    for (int kind = ITEM_NONE + 1; kind < ITEM_COUNT; kind++)
        offer(&palette, PAGE_ITEMS, GLYPH_ITEM, kind);
    for (int kind = 0; kind < MONSTER_COUNT; kind++)
        offer(&palette, PAGE_MONSTERS, GLYPH_MONSTER, kind);
    for (int height = 0; height <= HIGHEST_GROUND && palette.page_count > PAGE_HEIGHTS; height++)
        ARRAY_PUSH(palette.pages[PAGE_HEIGHTS], (Paint){.kind = PAINT_HEIGHT, .height = height});
    return palette;
}

void palette_free(Palette *palette) {
    for (int page = 0; page < PAGE_COUNT; page++)
        ARRAY_FREE(palette->pages[page]);
}

/* A monster has its numbers only in a game, so it gets a small one to itself. */
static Description describe_in_game(const Meaning *meaning, const Level *properties) {
    Level level = {.mode = properties->mode,
                   .puzzle = properties->puzzle,
                   .deep = properties->deep,
                   .grid = grid_create(3, 1, TERRAIN_FLOOR)};
    grid_cell(&level.grid, (Point){1, 0})->terrain = TERRAIN_WALL;
    level_add_monster(&level, (MonsterKind)meaning->thing.kind, (Point){2, 0})->trait =
        meaning->trait;
    Game *game = game_create_on((GameSetup){.seed = 1}, &level);
    View view = {0};
    game_reveal(game, &view);
    Description description = describe_monster(&view, &view.monsters.items[0]);
    Description told = {0};
    text_format(told.text, sizeof told.text, "Health %d. %s", view.monsters.items[0].max_health,
                description.text);
    view_free(&view);
    game_destroy(game);
    return told;
}

Description palette_describe_item(Item item) {
    if (item.stat == STAT_NOT_GIVEN)
        item.stat = item_info(item.kind)->stat.lowest;
    return describe_item(MODE_EXPEDITION, item);
}

static Description describe_meaning(const Meaning *meaning, const Level *properties) {
    switch (meaning->thing.layer) {
    case GLYPH_MONSTER:
        return describe_in_game(meaning, properties);
    case GLYPH_ITEM:
        return palette_describe_item(meaning->item);
    case GLYPH_HERO:
        return (Description){.text = "Where the player begins. There is only one."};
    default:
        return describe_terrain(meaning->ground);
    }
}

Description paint_describe(const Paint *paint, const Level *properties) {
    static const Description heights[HIGHEST_GROUND + 1] = {
        {"low ground (0)", "Water at level 1 makes it shallow, and at level 2 deep. The water's "
                           "level is one of the properties."},
        {"middle ground (1)", "Water at level 2 makes it shallow. The water's level is one of the "
                              "properties."},
        {"high ground (2)", "It is always dry. Every cell is this high until it is painted lower."},
    };
    if (paint->kind == PAINT_HEIGHT)
        return heights[paint->height];
    Description description = describe_meaning(&paint->meaning, properties);
    text_copy(description.title, sizeof description.title, meaning_phrase(&paint->meaning).text);
    return description;
}
