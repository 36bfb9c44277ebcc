#include "engine/levels/drawn/border.h"

enum { SHORTEST_SIDE = 3 };

static const char false_walls[] = "#wWxX*=";

/* What one side of the map is made of. */
typedef struct {
    int length;
    int counts[sizeof false_walls - 1];
} Side;

static void side_add(Side *side, uint32_t character) {
    side->length++;
    for (int i = 0; i < COUNT_OF(side->counts); i++)
        side->counts[i] += character == (uint32_t)false_walls[i];
}

static bool is_mostly(const Side *side, int false_wall) {
    int count = side->counts[false_wall];
    return count >= SHORTEST_SIDE && 2 * count > side->length;
}

static void survey_row(const Rows *rows, int y, Side sides[DIRECTION_COUNT]) {
    uint32_t last = 0;
    for (Scanner line = rows->lines.items[y]; !scanner_done(&line);) {
        uint32_t character = rows_character_in(rows_take_cell(rows, &line));
        if (character == ' ')
            continue;
        if (last == 0)
            side_add(&sides[WEST], character);
        if (y == 0 || y == rows->lines.count - 1)
            side_add(&sides[y == 0 ? NORTH : SOUTH], character);
        last = character;
    }
    if (last != 0)
        side_add(&sides[EAST], last);
}

static Place first_place_of(const Rows *rows, char character) {
    for (int y = 0; y < rows->lines.count; y++) {
        for (Scanner line = rows->lines.items[y]; !scanner_done(&line);) {
            Scanner cell = rows_take_cell(rows, &line);
            if (rows_character_in(cell) == (uint32_t)character)
                return cell.place;
        }
    }
    return WHOLE_FILE;
}

void border_check(const Rows *rows, Legend *legend, Report *report) {
    if (legend->mode != MODE_EXPEDITION)
        return;
    Side sides[DIRECTION_COUNT] = {0};
    for (int y = 0; y < rows->lines.count; y++)
        survey_row(rows, y, sides);
    for (int i = 0; i < COUNT_OF(sides->counts); i++) {
        char glyph = false_walls[i];
        const Meaning *meaning = legend_look_up(legend, (uint32_t)glyph);
        if (meaning->line > 0)
            continue;
        if ((is_mostly(&sides[NORTH], i) && is_mostly(&sides[SOUTH], i)) ||
            (is_mostly(&sides[WEST], i) && is_mostly(&sides[EAST], i)))
            report_warning(
                report, first_place_of(rows, glyph),
                "the border is drawn in \"%c\", which means %s here, not wall; draw "
                "walls as - and |, or put \"%c = wall\" under [legend] above the map line",
                glyph, glyph_meaning_name(meaning->thing), glyph);
    }
}
