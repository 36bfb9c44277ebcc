#include "solver/mining/sketch.h"

#include "base/text.h"
#include "engine/content/glyphs.h"
#include "engine/game.h"
#include "engine/game_state.h"
#include "engine/grid/rects.h"
#include "engine/levels/parse.h"

#include <string.h>

/* No square is drawn with these. */
static const char legend_keys[] = "123456abcdef";

enum { MOST_MEANINGS = sizeof legend_keys - 1, MEANING_SIZE = 64 };

typedef struct {
    int count;
    char meanings[MOST_MEANINGS][MEANING_SIZE];
} Legend;

static bool is_only_ground(const Sketch *sketch, Point at) {
    const Square *square = &sketch->squares[at.y][at.x];
    return !square->has_monster && !square->has_gold && !point_equal(at, sketch->start) &&
           !terrain_info(square->terrain)->ends_floor;
}

bool sketch_is_bare(const Sketch *sketch, Point at) {
    return is_only_ground(sketch, at) && sketch->squares[at.y][at.x].terrain == TERRAIN_FLOOR;
}

bool sketch_narrow(Sketch *sketch, Direction side) {
    Rect kept = {side == WEST, side == NORTH, sketch->width - (side == EAST || side == WEST),
                 sketch->height - (side == NORTH || side == SOUTH)};
    FOR_EACH_CELL (at, sketch_whole(sketch))
        if (!rect_contains(kept, at) && !is_only_ground(sketch, at))
            return false;
    FOR_EACH_CELL (at, kept)
        *sketch_square(sketch, rect_local(kept, at)) = *sketch_square(sketch, at);
    sketch->start = rect_local(kept, sketch->start);
    sketch->width = kept.width;
    sketch->height = kept.height;
    return true;
}

/* Once the keys run out it gives one that no map may hold, so that the reader refuses the file. */
static char legend_key(Legend *legend, const char *meaning) {
    for (int i = 0; i < legend->count; i++)
        if (strcmp(legend->meanings[i], meaning) == 0)
            return legend_keys[i];
    if (legend->count == MOST_MEANINGS)
        return '0';
    text_copy(legend->meanings[legend->count], MEANING_SIZE, meaning);
    return legend_keys[legend->count++];
}

static char draw_monster(const Square *square, Legend *legend) {
    const MonsterInfo *info = monster_info(square->monster);
    if (info->glyph && !square->asleep && square->terrain == TERRAIN_FLOOR)
        return info->glyph;
    char meaning[MEANING_SIZE];
    text_format(meaning, sizeof meaning, "%s%s", info->name, square->asleep ? ", asleep" : "");
    if (square->terrain != TERRAIN_FLOOR)
        text_append(meaning, sizeof meaning, ", on %s", terrain_info(square->terrain)->name);
    return legend_key(legend, meaning);
}

static char draw(const Sketch *sketch, Point at, Legend *legend) {
    if (!rect_contains(sketch_whole(sketch), at)) {
        bool is_side = at.y >= 0 && at.y < sketch->height;
        return terrain_info(is_side ? TERRAIN_SIDE_WALL : TERRAIN_WALL)->glyph;
    }
    const Square *square = &sketch->squares[at.y][at.x];
    const TerrainInfo *ground = terrain_info(square->terrain);
    if (point_equal(at, sketch->start))
        return glyph_of_hero(MODE_EXPEDITION);
    if (square->has_monster)
        return draw_monster(square, legend);
    if (square->has_gold)
        return item_info(ITEM_SMALL_GOLD)->glyph;
    if (ground->glyph)
        return ground->glyph;
    return legend_key(legend, ground->name);
}

static void write_number(const char *name, int number, char *text) {
    if (number > 0)
        text_append(text, SKETCH_TEXT_SIZE, "%s = %d\n", name, number);
}

static void write_terms(const Terms *terms, char *text) {
    if (terms->text)
        text_append(text, SKETCH_TEXT_SIZE, "text = %s\n", terms->text);
    if (terms->goal.kind == GOAL_SURVIVE)
        text_append(text, SKETCH_TEXT_SIZE, "goal = survive %d\n", terms->goal.last_turn);
    else if (terms->goal.kind != GOAL_STAIRS)
        text_append(text, SKETCH_TEXT_SIZE, "goal = %s\n", goal_names[terms->goal.kind]);
    if (terms->hero != HERO_VILLAGER)
        text_append(text, SKETCH_TEXT_SIZE, "hero = %s\n", hero_info(terms->hero)->name);
    if (terms->tool.kind != ITEM_NONE)
        text_append(text, SKETCH_TEXT_SIZE, "bag = %s %d\n", item_info(terms->tool.kind)->name,
                    terms->tool.stat);
    if (terms->blessing.strength > 0)
        text_append(text, SKETCH_TEXT_SIZE, "blessings = %s -> %s\n",
                    blessing_when_names[terms->blessing.when],
                    blessing_then_names[terms->blessing.then]);
    write_number("food", terms->food, text);
    write_number("health", terms->health, text);
    write_number("attack", terms->attack, text);
    write_number("par", terms->par, text);
}

void sketch_write(const Sketch *sketch, const char *title, char text[SKETCH_TEXT_SIZE]) {
    Legend legend = {0};
    char rows[(SKETCH_MOST_HEIGHT + 2) * (SKETCH_MOST_WIDTH + 3) + 1];
    char *end = rows;
    for (int y = -1; y <= sketch->height; y++) {
        for (int x = -1; x <= sketch->width; x++)
            *end++ = draw(sketch, (Point){x, y}, &legend);
        *end++ = '\n';
    }
    *end = '\0';

    text[0] = '\0';
    write_terms(&sketch->terms, text);
    if (legend.count > 0)
        text_append(text, SKETCH_TEXT_SIZE, "\n[legend]\n");
    for (int i = 0; i < legend.count; i++)
        text_append(text, SKETCH_TEXT_SIZE, "%c = %s\n", legend_keys[i], legend.meanings[i]);
    text_append(text, SKETCH_TEXT_SIZE, "\nmap puzzle: %s\n%s", title, rows);
}

bool sketch_open(const Sketch *sketch, World *start) {
    char text[SKETCH_TEXT_SIZE];
    sketch_write(sketch, "Sketch", text);
    Level level;
    Diagnostics diagnostics = {0};
    bool parsed = level_parse(text, strlen(text), PUZZLE_SEED, &level, &diagnostics);
    bool faultless = parsed && diagnostics.count == 0;
    ARRAY_FREE(diagnostics);
    if (faultless) {
        Game *game = game_create_on((GameSetup){0}, &level);
        world_assign(start, &game->world);
        game_destroy(game);
    } else if (parsed) {
        level_free(&level);
    }
    return faultless;
}
