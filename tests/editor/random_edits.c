/* Every drawn level that comes with the game, as it is and made untidy, under random edits. */
#include "editor/scribe.h"

#include "editor/palette.h"
#include "editor/sketch.h"
#include "editor/text/patch.h"
#include "engine/grid/rects.h"
#include "engine/levels/drawn/header.h"
#include "system/disk.h"

#include <string.h>

enum { EDITS = 20 };

typedef enum {
    TIDY,
    CRLF_AND_MARK,
    CR_AND_NO_LAST_END,
    REMARKS,
    SPREADSHEET,
    UNTIDINESS_COUNT
} Untidiness;

static Rng rng;
static int levels_tried;

static int below(int count) {
    return rng_range(&rng, 0, count - 1);
}

static void add_cells(Bytes *text, Scanner row) {
    while (!scanner_done(&row)) {
        uint32_t character = scanner_take(&row);
        bytes_add_character(text, character);
        bytes_add_text(text, "\t");
    }
}

static Bytes untidied(Scanner text, const Header *header, Untidiness way) {
    static const char *const ends[UNTIDINESS_COUNT] = {"\n", "\r\n", "\r", "  \n", "\n"};
    Bytes result = bytes_of(way == CRLF_AND_MARK ? "\xEF\xBB\xBF"
                            : way == REMARKS     ? "; mine\n\n"
                                                 : "");
    for (Scanner line; scanner_next_line(&text, &line);) {
        bool is_row = line.at > header->line.at && !scanner_done(&line);
        if (is_row && way == SPREADSHEET)
            add_cells(&result, line);
        else
            bytes_add_part(&result, line);
        if (is_row && way == REMARKS && line.place.line % 3 == 0)
            bytes_add_text(&result, "   # about this row");
        if (way != CR_AND_NO_LAST_END || !scanner_done(&text))
            bytes_add_text(&result, ends[way]);
    }
    bytes_add_text(&result, way == REMARKS ? "\n// that is all\n\x1A" : "");
    return result;
}

static Point any_cell(const Chart *chart) {
    int x = below(chart->width);
    return (Point){x, below(chart->height)};
}

static Paint any_paint(const Palette *palette) {
    const Paints *page = &palette->pages[below(palette->page_count)];
    Paint paint = page->items[below(page->count)];
    if (below(8) == 0)
        return (Paint){.meaning = meaning_of_terrain(TERRAIN_ROCK)};
    if (paint.meaning.thing.layer == GLYPH_MONSTER && below(2) == 0) {
        paint.meaning.facing = (Override){true, below(DIRECTION_COUNT)};
        paint.meaning.trait = (Trait)below(TRAIT_COUNT);
        paint.meaning.asleep = true;
        paint.meaning.item = (Item){ITEM_BOMB, 1 + below(3)};
    }
    return paint;
}

static void change_chart(Chart *chart, const Palette *palette) {
    static void (*const shapes[])(Chart *, Paint, Point, Point) = {stroke_line, stroke_rectangle,
                                                                   stroke_outline};
    Paint paint = any_paint(palette);
    Point from = any_cell(chart);
    Point to = any_cell(chart);
    Direction side = (Direction)below(DIRECTION_COUNT);
    int way = below(12);
    if (way < COUNT_OF(shapes))
        shapes[way](chart, paint, from, to);
    else if (way == 3)
        stroke_fill(chart, paint, to);
    else if (way == 4)
        stroke_move(chart, from, to);
    else if (way <= 7)
        chart_move_edge(chart, side, way == 5);
    else
        stroke_line(chart, way == 8 ? (Paint){.kind = PAINT_ERASER} : paint, to, to);
}

static void change_field(Manuscript *manuscript) {
    static const char *const values[FIELD_COUNT] = {
        "A; title,", "Jo # 2", "\"Go\"", "Words", "monsters", "3",      "mason", "9",
        "5",         "2",      "1",      "10",    "1",        "bomb 2", "none",  "1"};
    Field field = (Field)below(FIELD_COUNT);
    const char *value = below(4) == 0 ? "" : values[field];
    if (!field_applies(field, manuscript_properties(manuscript)))
        return;
    scribe_set(manuscript, field, value);
    assert_string_equal(manuscript_field(manuscript, field).text, value);
}

static void check_spawn(const Spawn *spawn, const Meaning *meaning) {
    assert_int_equal(spawn->kind, meaning->thing.kind);
    assert_int_equal(spawn->trait, meaning->trait);
    assert_int_equal(spawn->asleep, meaning->asleep);
    assert_int_equal(spawn->carries.kind, meaning->item.kind);
    if (meaning->facing.given)
        assert_int_equal(spawn->facing, meaning->facing.value);
}

/* The whole parser, and not the editor's use of its parts, must find what was drawn. */
static void check_parses_to(const Bytes *text, const Chart *chart) {
    Diagnostics problems = {0};
    Level level;
    bool parsed = level_parse(text->items, (size_t)text->count, 1, &level, &problems);
    for (int i = 0; i < problems.count; i++)
        assert_true(problems.items[i].severity == SEVERITY_WARNING ||
                    strstr(problems.items[i].message, "the map has no"));
    ARRAY_FREE(problems);
    if (!parsed)
        return;
    int spawns = 0;
    assert_int_equal(level.grid.width, chart->width);
    assert_int_equal(level.grid.height, chart->height);
    assert_int_equal(chart_meaning(chart, level.start).thing.layer, GLYPH_HERO);
    FOR_EACH_CELL (at, chart_whole(chart)) {
        const Square *square = chart_square(chart, at);
        Cell cell = grid_get(&level.grid, at);
        if (!chart_has_heights(chart) || cell.height >= level.water)
            assert_int_equal(cell.terrain, square->meaning.ground);
        if (chart_has_heights(chart))
            assert_int_equal(cell.height, square->height);
        if (square->meaning.thing.layer == GLYPH_ITEM)
            assert_int_equal(cell.item, square->meaning.item.kind);
        if (square->meaning.thing.layer == GLYPH_MONSTER)
            check_spawn(&level.spawns.items[spawns++], &square->meaning);
    }
    assert_int_equal(level.spawns.count, spawns);
    level_free(&level);
}

static void check_is_shown(const Manuscript *manuscript) {
    const Chart *chart = manuscript_chart(manuscript);
    Sketch sketch = {0};
    sketch_update(&sketch, manuscript);
    int monsters = 0;
    FOR_EACH_CELL (at, chart_whole(chart))
        monsters += chart_meaning(chart, at).thing.layer == GLYPH_MONSTER;
    assert_int_equal(sketch.view.width, chart->width);
    assert_int_equal(sketch.view.height, chart->height);
    assert_int_equal(sketch.view.monsters.count, monsters);
    sketch_free(&sketch);
}

static void edit_once(Manuscript *manuscript, const Palette *palette) {
    Chart wanted = chart_copy(manuscript_chart(manuscript));
    if (below(5) == 0)
        change_field(manuscript);
    else
        change_chart(&wanted, palette);
    Chart spent = chart_copy(&wanted);
    scribe_draw(manuscript, &spent);
    assert_true(chart_equal(manuscript_chart(manuscript), &wanted));
    check_parses_to(manuscript_text(manuscript), &wanted);
    check_is_shown(manuscript);
    chart_free(&wanted);
}

static void check_bytes(const Manuscript *manuscript, const Bytes *bytes) {
    assert_int_equal(manuscript_text(manuscript)->count, bytes->count);
    assert_memory_equal(manuscript_text(manuscript)->items, bytes->items, (size_t)bytes->count);
}

static int count_of(const char *text, const char *part) {
    int count = 0;
    for (; (text = strstr(text, part)) != NULL; text++)
        count++;
    return count;
}

static void edit_and_undo(const Bytes *first, const char *path) {
    Error error;
    Manuscript *manuscript = manuscript_open(first, path, &error);
    if (!manuscript)
        fail_msg("%s", error.message);
    check_bytes(manuscript, first);
    int remarks = count_of(scribe_text(manuscript), "about this row");
    Palette palette = palette_create(manuscript_chart(manuscript)->mode);
    for (int i = 0; i < EDITS; i++)
        edit_once(manuscript, &palette);
    if (count_of(scribe_text(manuscript), "about this row") != remarks)
        fail_msg("%.*s\nlost a remark, and became:\n%s", first->count, first->items,
                 scribe_text(manuscript));
    Bytes last = bytes_of(scribe_text(manuscript));
    while (manuscript_can_undo(manuscript))
        manuscript_undo(manuscript);
    check_bytes(manuscript, first);
    while (manuscript_can_redo(manuscript))
        manuscript_redo(manuscript);
    check_bytes(manuscript, &last);
    ARRAY_FREE(last);
    palette_free(&palette);
    manuscript_destroy(manuscript);
}

static void try_file(const char *path) {
    Bytes file = {0};
    Header header;
    assert_true(file_read(path, 1, &file));
    bool is_drawn = header_find(text_body(&file), &header);
    for (Untidiness way = 0; is_drawn && way < UNTIDINESS_COUNT; way++) {
        if (way == REMARKS && header.as_drawn)
            continue;
        Bytes text = untidied(text_body(&file), &header, way);
        edit_and_undo(way == TIDY ? &file : &text, path);
        ARRAY_FREE(text);
    }
    levels_tried += is_drawn;
    ARRAY_FREE(file);
}

static void try_entry(const char *name, void *folder) {
    Path path = path_format("%s/%s", (const char *)folder, name);
    if (disk_status(path.text).kind == DISK_FOLDER)
        disk_visit_sorted(path.text, try_entry, path.text);
    else if (strstr(name, ".txt"))
        try_file(path.text);
}

TEST(edits_read_back_and_undo_gives_the_first_bytes) {
    char folder[] = "levels";
    rng = rng_stream(1, STREAM_DICE, 0);
    assert_true(disk_visit_sorted(folder, try_entry, folder));
    assert_true(levels_tried > 50);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(edits_read_back_and_undo_gives_the_first_bytes),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
