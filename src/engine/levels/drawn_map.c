#include "engine/levels/drawn_map.h"

#include "base/number.h"
#include "engine/content/glyphs.h"
#include "engine/content/story.h"
#include "engine/levels/reach.h"

enum { ASCII_COUNT = 128 };

typedef struct {
    Level *level;
    Rng *rng;
    Report *report;
    Place heading;
    GlyphMeaning meanings[ASCII_COUNT]; /* those looked up so far */
    bool has_hero;
    int notes, monsters;
} Drawing;

/* Reads "map cavern", or "map cavern: A Title". */
static bool read_heading(Scanner line, Level *level) {
    if (!scanner_accept(&line, "map"))
        return false;
    if (scanner_accept(&line, mode_names[MODE_CAVERN]))
        level->mode = MODE_CAVERN;
    else if (scanner_accept(&line, mode_names[MODE_EXPEDITION]))
        level->mode = MODE_EXPEDITION;
    else
        return false;
    level->theme = level->mode == MODE_CAVERN ? THEME_CAVERN : THEME_GALLERIES;
    if (!scanner_accept(&line, ":"))
        return scanner_done(&line) || scanner_accept(&line, "#");
    scanner_skip_blanks(&line);
    scanner_copy(&line, level->title, sizeof level->title);
    return true;
}

static Scanner take_first_line(Scanner *text) {
    for (Scanner line; scanner_next_line(text, &line);)
        if (!scanner_done(&line) && !scanner_accept(&line, "#"))
            return line;
    return *text;
}

bool drawn_map_detect(Scanner text) {
    Level unused = {0};
    return read_heading(take_first_line(&text), &unused);
}

static void skip_blank_lines(Scanner *text) {
    Scanner ahead = *text;
    for (Scanner line; scanner_next_line(&ahead, &line) && scanner_done(&line);)
        *text = ahead;
}

static bool create_grid(Drawing *drawing, Scanner rows) {
    int width = 0;
    int height = 0;
    int first_line = rows.place.line;
    for (Scanner row; scanner_next_line(&rows, &row);) {
        if (scanner_done(&row))
            continue;
        height = row.place.line - first_line + 1;
        if (height > DRAWN_MAP_MAX_SIDE)
            return report_error(drawing->report, row.place, "a map may have at most %d rows",
                                DRAWN_MAP_MAX_SIDE);
        for (; !scanner_done(&row); scanner_take(&row))
            if (row.place.column > DRAWN_MAP_MAX_SIDE)
                return report_error(drawing->report, row.place, "a map may have at most %d columns",
                                    DRAWN_MAP_MAX_SIDE);
        width = max_of(width, row.place.column - 1);
    }
    drawing->level->grid = grid_create(width, height, TERRAIN_WALL);
    return true;
}

static void draw_hero(Drawing *drawing, Point at, Place place) {
    if (drawing->has_hero)
        report_warning(drawing->report, place, "a second hero is left out; the first is kept");
    else
        drawing->level->start = at;
    drawing->has_hero = true;
}

static void draw_item(Drawing *drawing, Cell *cell, ItemKind kind) {
    Item item = item_roll(kind, 1, drawing->rng);
    if (kind == ITEM_NOTE)
        item.stat = drawing->notes++ % NOTE_COUNT;
    cell_put_item(cell, item);
}

static void draw_monster(Drawing *drawing, MonsterKind kind, Point at, Place place) {
    if (drawing->monsters < DRAWN_MAP_MAX_MONSTERS)
        level_add_monster(drawing->level, kind, at);
    else if (drawing->monsters == DRAWN_MAP_MAX_MONSTERS)
        report_warning(drawing->report, place,
                       "a map may have at most %d monsters; this one and the rest are left out",
                       DRAWN_MAP_MAX_MONSTERS);
    drawing->monsters++;
}

static GlyphMeaning look_up(Drawing *drawing, uint32_t glyph) {
    if (glyph >= ASCII_COUNT)
        glyph = character_is_blank(glyph) ? ' ' : 0;
    if (drawing->meanings[glyph].layer == GLYPH_UNKNOWN)
        drawing->meanings[glyph] = glyph_meaning(drawing->level->mode, (char)glyph);
    return drawing->meanings[glyph];
}

static bool draw_glyph(Drawing *drawing, uint32_t glyph, Point at, Place place) {
    GlyphMeaning meaning = look_up(drawing, glyph);
    Cell *cell = grid_cell(&drawing->level->grid, at);
    cell->terrain = (uint8_t)(meaning.layer == GLYPH_TERRAIN ? meaning.kind : TERRAIN_FLOOR);
    if (meaning.layer == GLYPH_HERO)
        draw_hero(drawing, at, place);
    else if (meaning.layer == GLYPH_ITEM)
        draw_item(drawing, cell, (ItemKind)meaning.kind);
    else if (meaning.layer == GLYPH_MONSTER)
        draw_monster(drawing, (MonsterKind)meaning.kind, at, place);
    else if (cell->terrain == TERRAIN_SHRINE)
        cell_put_item(cell, item_roll_any(1, drawing->rng));
    return meaning.layer != GLYPH_UNKNOWN;
}

static bool refuse_glyph(Drawing *drawing, Scanner glyph) {
    if (scanner_peek(&glyph) == '\t')
        return report_error(drawing->report, glyph.place,
                            "a tab cannot stand in a map; use spaces or wall");
    return report_error(drawing->report, glyph.place, "unknown glyph \"%s\" in this %s map",
                        report_quote(glyph).text, mode_names[drawing->level->mode]);
}

static bool draw_rows(Drawing *drawing, Scanner rows) {
    Scanner row;
    for (int y = 0; scanner_next_line(&rows, &row); y++) {
        for (int x = 0; !scanner_done(&row); x++) {
            Scanner glyph = row;
            if (draw_glyph(drawing, scanner_take(&row), (Point){x, y}, glyph.place))
                continue;
            glyph.end = row.at;
            return refuse_glyph(drawing, glyph);
        }
    }
    return drawing->has_hero ||
           report_error(drawing->report, drawing->heading, "the map has no hero; draw one as %c",
                        glyph_of_hero(drawing->level->mode));
}

/* Locked doors open if a key lies before them. */
static Reach reach_with_keys(const Level *level) {
    Reach reach = reach_measure(&level->grid, level->start, terrains_walkable());
    for (int i = 0; i < reach.width * reach.height; i++) {
        if (level->grid.cells[i].item == ITEM_KEY && reach.steps[i] != UNREACHED) {
            reach_free(&reach);
            return reach_measure(&level->grid, level->start,
                                 terrains_walkable() | TERRAIN_BIT(TERRAIN_LOCKED_DOOR));
        }
    }
    return reach;
}

static bool has_guardian(const Level *level) {
    for (int i = 0; i < level->spawns.count; i++)
        if (monster_info(level->spawns.items[i].kind)->guardian)
            return true;
    return false;
}

static void check_way_out(Drawing *drawing, int first_line) {
    const Level *level = drawing->level;
    TerrainSet ways_out = terrains_leading_out();
    Reach reach = reach_with_keys(level);
    Place first = {0};
    bool reached = false;
    bool opens = has_guardian(level);
    for (int i = 0; i < reach.width * reach.height; i++) {
        if (!terrain_in(ways_out, level->grid.cells[i].terrain))
            continue;
        if (first.line == 0)
            first = (Place){first_line + i / reach.width, 1 + i % reach.width};
        reached |= reach.steps[i] != UNREACHED;
        opens |= level->grid.cells[i].terrain != TERRAIN_SEALED_STAIRS;
    }
    reach_free(&reach);

    bool cavern = level->mode == MODE_CAVERN;
    if (first.line == 0)
        report_warning(drawing->report, drawing->heading, "the map has no %s, so it cannot be won",
                       cavern ? "exit (X)" : "stairs (<)");
    else if (!reached)
        report_warning(drawing->report, first, "the %s cannot be reached, so the map cannot be won",
                       cavern ? "exit" : "stairs");
    else if (!opens)
        report_warning(drawing->report, first,
                       "sealed stairs open when a guardian falls, and the map has none");
}

bool drawn_map_parse(Scanner text, Rng *rng, Level *level, Report *report) {
    Scanner heading = take_first_line(&text);
    read_heading(heading, level);
    skip_blank_lines(&text);

    Drawing drawing = {.level = level, .rng = rng, .report = report, .heading = heading.place};
    if (!create_grid(&drawing, text) || !draw_rows(&drawing, text)) {
        level_free(level);
        return false;
    }
    check_way_out(&drawing, text.place.line);
    return true;
}
