#include "engine/levels/drawn/map.h"

#include "engine/campaigns/campaign.h"
#include "engine/content/story.h"
#include "engine/levels/drawn/border.h"
#include "engine/levels/drawn/way_out.h"

typedef struct {
    Level *level;
    Rng *rng;
    Report *report;
    Legend legend;
    Rows rows;
    bool has_hero;
    int notes, monsters;
} Drawing;

static void draw_hero(Drawing *drawing, Point at, Place place) {
    if (drawing->has_hero)
        report_warning(drawing->report, place, "a second hero is left out; the first is kept");
    else
        drawing->level->start = at;
    drawing->has_hero = true;
}

static void draw_item(Drawing *drawing, Cell *cell, ItemKind kind) {
    Item item = item_roll(kind, drawing->rng);
    if (kind == ITEM_NOTE)
        item.stat = drawing->notes++ % village_story.note_count;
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

static bool draw_cell(Drawing *drawing, uint32_t character, Point at, Place place) {
    GlyphMeaning meaning = legend_look_up(&drawing->legend, character);
    Cell *cell = grid_cell(&drawing->level->grid, at);
    cell->terrain = (uint8_t)(meaning.layer == GLYPH_TERRAIN ? meaning.kind : TERRAIN_FLOOR);
    if (meaning.layer == GLYPH_HERO)
        draw_hero(drawing, at, place);
    else if (meaning.layer == GLYPH_ITEM)
        draw_item(drawing, cell, (ItemKind)meaning.kind);
    else if (meaning.layer == GLYPH_MONSTER)
        draw_monster(drawing, (MonsterKind)meaning.kind, at, place);
    else if (cell->terrain == TERRAIN_SHRINE)
        cell_put_item(cell, loot_roll(&village_loot, 1, drawing->rng));
    return meaning.layer != GLYPH_UNKNOWN;
}

/* For the glyphs that are brought along from other games. */
static const char *advice_on(Mode mode, uint32_t character) {
    bool draws_boxes = character >= 0x2500 && character <= 0x259F;
    if (mode != MODE_CAVERN)
        return draws_boxes ? "; walls are - and |" : "";
    if (draws_boxes || character_is_among(character, "#-|W"))
        return "; walls are w";
    if (character_is_among(character, "@p"))
        return "; the hero is P";
    return character_is_among(character, "<>x") ? "; the exit is X" : "";
}

static void refuse_cell(Drawing *drawing, Scanner cell) {
    Mode mode = drawing->level->mode;
    uint32_t character = rows_character_in(cell);
    if (character == '\t')
        report_error(drawing->report, cell.place,
                     "a tab cannot stand in a map; use spaces or wall");
    else if (character == 0)
        report_error(drawing->report, cell.place, "a cell holds one glyph, but this holds \"%s\"",
                     report_quote(cell).text);
    else
        report_error(drawing->report, cell.place, "unknown glyph \"%s\" in this %s map%s",
                     report_quote(cell).text, mode_names[mode], advice_on(mode, character));
}

/* A run of one unknown glyph is one mistake. */
static void draw_row(Drawing *drawing, int y) {
    Scanner line = drawing->rows.lines.items[y];
    uint32_t before = 0;
    for (int x = 0; !scanner_done(&line); x++) {
        Scanner cell = rows_take_cell(&drawing->rows, &line);
        uint32_t character = rows_character_in(cell);
        if (!draw_cell(drawing, character, (Point){x, y}, cell.place) &&
            (character != before || character == 0))
            refuse_cell(drawing, cell);
        before = character;
    }
}

static bool draw(Drawing *drawing, const Header *header) {
    Level *level = drawing->level;
    const Rows *rows = &drawing->rows;
    level->grid = grid_create(rows->width, rows->lines.count, TERRAIN_WALL);
    for (int y = 0; y < rows->lines.count; y++)
        draw_row(drawing, y);
    if (!header->as_drawn)
        border_check(rows, &drawing->legend, drawing->report);
    if (drawing->report->errors > 0)
        return false;
    if (!drawing->has_hero)
        return report_error(drawing->report, header->line.place,
                            "the map has no hero; draw one as %c", glyph_of_hero(level->mode));
    way_out_check(level, rows, header->line.place, drawing->report);
    return true;
}

static bool check_is_first(const Header *header, Report *report) {
    Scanner above = header->above;
    for (Scanner line; scanner_next_line(&above, &line);) {
        line = sheet_unpad(line);
        if (!scanner_done(&line) && !scanner_accept(&line, "#"))
            return report_error(report, header->line.place,
                                "\"%s\" must be the first line of a drawn map",
                                report_quote(header->line).text);
    }
    return true;
}

bool drawn_map_parse(const Header *header, Rng *rng, Level *level, Report *report) {
    level->mode = header->mode;
    level->theme = level->mode == MODE_CAVERN ? THEME_CAVERN : THEME_GALLERIES;
    Drawing drawing = {.level = level, .rng = rng, .report = report, .legend.mode = level->mode};
    bool drawn = check_is_first(header, report) &&
                 rows_read(header, &drawing.legend, &drawing.rows, report) &&
                 draw(&drawing, header);
    Scanner title = drawing.rows.sheet.separator ? sheet_unpad(header->title) : header->title;
    scanner_copy(&title, level->title, sizeof level->title);
    rows_free(&drawing.rows);
    if (!drawn)
        level_free(level);
    return drawn;
}
