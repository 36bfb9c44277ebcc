#include "engine/levels/drawn/map.h"

#include "engine/campaigns/campaign.h"
#include "engine/content/story.h"
#include "engine/levels/drawn/border.h"
#include "engine/levels/drawn/goals.h"
#include "engine/levels/drawn/preamble.h"
#include "engine/levels/prospects.h"

typedef struct {
    Level *level;
    Rng *rng;
    Report *report;
    Properties properties;
    Legend legend;
    Rows rows;
    bool has_hero;
    int notes, monsters;
} Drawing;

static void draw_hero(Drawing *drawing, const Meaning *meaning, Point at, Place place) {
    if (drawing->has_hero) {
        report_warning(drawing->report, place, "a second hero is left out; the first is kept");
        return;
    }
    drawing->level->start = at;
    drawing->level->outset.facing = meaning->facing;
    drawing->has_hero = true;
}

static Item make_item(Drawing *drawing, Item written) {
    if (written.kind == ITEM_NONE || written.stat != STAT_NOT_GIVEN)
        return written;
    Item item = item_roll(written.kind, drawing->rng);
    Range stats = item_info(item.kind)->stat;
    if (item.kind == ITEM_NOTE)
        item.stat = drawing->notes++ % village_story.note_count;
    else if (stats.lowest < stats.highest)
        drawing->level->rolled = true;
    return item;
}

static void draw_monster(Drawing *drawing, const Meaning *meaning, Point at, Place place) {
    if (drawing->monsters < DRAWN_MAP_MAX_MONSTERS) {
        Spawn *spawn = level_add_monster(drawing->level, (MonsterKind)meaning->thing.kind, at);
        if (meaning->facing.given)
            spawn->facing = (Direction)meaning->facing.value;
        spawn->trait = meaning->trait;
        spawn->asleep = meaning->asleep;
        spawn->carries = make_item(drawing, meaning->item);
    } else if (drawing->monsters == DRAWN_MAP_MAX_MONSTERS) {
        report_warning(drawing->report, place,
                       "a map may have at most %d monsters; this one and the rest are left out",
                       DRAWN_MAP_MAX_MONSTERS);
    }
    drawing->monsters++;
}

static bool draw_cell(Drawing *drawing, uint32_t character, Point at, Place place) {
    const Meaning *meaning = legend_look_up(&drawing->legend, character);
    GlyphLayer layer = meaning->thing.layer;
    Cell *cell = grid_cell(&drawing->level->grid, at);
    cell->terrain = (uint8_t)meaning->ground;
    drawing->level->rolled |= terrain_makes_offer(meaning->ground);
    if (layer == GLYPH_HERO)
        draw_hero(drawing, meaning, at, place);
    else if (layer == GLYPH_ITEM)
        cell_put_item(cell, make_item(drawing, meaning->item));
    else if (layer == GLYPH_MONSTER)
        draw_monster(drawing, meaning, at, place);
    else if (cell->terrain == TERRAIN_SHRINE)
        cell_put_item(cell, loot_roll(&village_loot, 1, drawing->rng));
    return layer != GLYPH_UNKNOWN;
}

/* For the glyphs that are brought along from other games. */
static const char *advice_on(Mode mode, uint32_t character) {
    bool draws_boxes = character >= 0x2500 && character <= 0x259F;
    if (character_is_digit(character))
        return "; give it a meaning under [legend], above the map line";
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
                     report_quote(cell).text, game_kind_name(mode, drawing->level->puzzle),
                     advice_on(mode, character));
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

static void check_prospect(Drawing *drawing, const Header *header) {
    const Level *level = drawing->level;
    Prospect prospect = prospect_of(level, level_hero(level, (GameSetup){0}));
    /* Keys and tools may be brought down from above. */
    if (prospect.kind == PROSPECT_OPEN || (level->depth > 1 && prospect.kind != PROSPECT_NO_STAIRS))
        return;
    if (level->depth > 1) {
        report_warning(drawing->report, header->line.place, "%s",
                       prospect_text(prospect.kind, level->mode));
        return;
    }
    report_prospect(drawing->report,
                    prospect.kind == PROSPECT_NO_STAIRS
                        ? header->line.place
                        : rows_place_of(&drawing->rows, prospect.stairs),
                    prospect_text(prospect.kind, level->mode));
}

static bool draw(Drawing *drawing, const Header *header) {
    Level *level = drawing->level;
    const Rows *rows = &drawing->rows;
    level->grid = grid_create(rows->width, rows->lines.count, TERRAIN_WALL);
    for (int y = 0; y < rows->lines.count; y++)
        draw_row(drawing, y);
    /* Last, so that a change to the bag leaves the map's rolls as they were. */
    for (int i = 0; i < level->outset.bag_count; i++)
        level->outset.bag[i] = make_item(drawing, level->outset.bag[i]);
    if (!header->as_drawn)
        border_check(rows, &drawing->legend, drawing->report);
    if (drawing->report->errors > 0)
        return false;
    if (!drawing->has_hero)
        return report_error(drawing->report, header->line.place,
                            "the map has no hero; draw one as %c", glyph_of_hero(level->mode));
    heights_apply(&drawing->properties.heights, level, drawing->report);
    goal_settle(level, drawing->properties.goal_place, drawing->report);
    check_prospect(drawing, header);
    return drawing->report->errors == 0;
}

static bool is_expedition(const Header *header) {
    return header->mode == MODE_EXPEDITION && !header->puzzle;
}

/* Leaves only this floor's rows below `header`. */
static bool find_next_floor(Header *header, int depth, Header *next, Report *report) {
    Header whole = *header;
    if (header_split_floor(&whole, next) && is_expedition(header) && is_expedition(next) &&
        depth < MOST_DEPTH) {
        *header = whole;
        return true;
    }
    header_keep_one_floor(header, report);
    return false;
}

static bool draw_floor(Drawing *drawing, Header *header) {
    Level *level = drawing->level;
    bool drawn = rows_read(header, &drawing->legend, &drawing->rows, drawing->report) &&
                 draw(drawing, header);
    Scanner title = drawing->rows.sheet.separator ? sheet_unpad(header->title) : header->title;
    if (!scanner_done(&title))
        scanner_copy(&title, level->title, sizeof level->title);
    heights_free(&drawing->properties.heights);
    rows_free(&drawing->rows);
    return drawn;
}

/* The legend and the note are for every floor, and the other properties for the first. */
static Level floor_under(const Level *first, Drawing *drawing, int depth) {
    Level floor = {.mode = first->mode, .theme = first->theme, .depth = depth};
    text_copy(floor.note, sizeof floor.note, first->note);
    drawing->properties = (Properties){0};
    drawing->rows = (Rows){0};
    drawing->has_hero = false;
    drawing->monsters = 0;
    return floor;
}

/* Every floor is read, so that all mistakes are told at once and each rolls the same every time. */
static bool draw_floors(Drawing *drawing, Header header, int wanted) {
    Level *first = drawing->level;
    Level kept = {0};
    Place goal_place = drawing->properties.goal_place;
    Header next;
    int depth = 1;
    bool goes_on = find_next_floor(&header, depth, &next, drawing->report);
    bool drawn = draw_floor(drawing, &header);
    if (goes_on && first->goal.kind != GOAL_STAIRS)
        drawn = report_error(drawing->report, goal_place,
                             "with several floors, the goal is the stairs");
    while (goes_on) {
        header = next;
        goes_on = find_next_floor(&header, ++depth, &next, drawing->report);
        Level floor = floor_under(first, drawing, depth);
        drawing->level = &floor;
        drawn = draw_floor(drawing, &header) && drawn;
        if (depth == wanted)
            kept = floor;
        else
            level_free(&floor);
    }
    drawing->level = first;
    if (kept.depth > 0) {
        level_free(first);
        *first = kept;
    }
    first->floors_below = depth - first->depth;
    return drawn;
}

bool drawn_map_parse(Header header, int depth, Rng *rng, Level *level, Report *report) {
    level->mode = header.mode;
    level->theme = level->mode == MODE_CAVERN ? THEME_CAVERN : THEME_GALLERIES;
    level->puzzle = header.puzzle;
    level->depth = 1;
    if (level->puzzle)
        *rng = rng_stream(PUZZLE_SEED, STREAM_FLOOR, 1);
    Drawing drawing = {
        .level = level,
        .rng = rng,
        .report = report,
        .properties = {.level = level, .report = report, .titled = !scanner_done(&header.title)},
        .legend.mode = level->mode};
    preamble_read(&header, &drawing.properties, &drawing.legend);
    bool drawn = draw_floors(&drawing, header, depth);
    legend_free(&drawing.legend);
    if (!drawn)
        level_free(level);
    return drawn;
}
