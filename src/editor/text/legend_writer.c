#include "editor/text/legend_writer.h"

#include "editor/meanings.h"
#include "engine/grid/rects.h"

typedef struct {
    Meaning meaning;
    Setting written; /* zeroed for one that is being added */
    bool was_drawn, is_drawn;
    bool reworded;
} Entry;

typedef struct {
    Reading *reading;
    ARRAY(Entry) entries;
    bool drawn[ASCII_COUNT];
} Writer;

static Entry *entry_for(const Writer *writer, uint32_t character) {
    for (int i = 0; i < writer->entries.count; i++)
        if (writer->entries.items[i].meaning.character == character)
            return &writer->entries.items[i];
    return NULL;
}

static void list_entry(Writer *writer, Meaning meaning) {
    if (meaning.line > 0)
        ARRAY_PUSH(
            writer->entries,
            (Entry){.meaning = meaning, .written = reading_setting(writer->reading, meaning.line)});
}

static void list_entries(Writer *writer) {
    const Legend *legend = &writer->reading->legend;
    for (int i = 0; i < ASCII_COUNT; i++)
        list_entry(writer, legend->ascii[i]);
    for (int i = 0; i < legend->others.count; i++)
        list_entry(writer, legend->others.items[i]);
    const Chart *chart = &writer->reading->chart;
    for (int i = 0; i < chart->squares.count; i++) {
        const Meaning *meaning = &chart->squares.items[i].meaning;
        Entry *entry = meaning->line > 0 ? entry_for(writer, meaning->character) : NULL;
        if (entry)
            entry->was_drawn = true;
    }
}

/* A blank at the end of a row would be trimmed away. */
static bool can_write(Writer *writer, uint32_t character, const Meaning *meaning, bool ends_row) {
    if (character == 0 || (ends_row && character_is_blank(character)))
        return false;
    const Entry *entry = entry_for(writer, character);
    return meaning_equal(
        entry ? &entry->meaning : legend_look_up(&writer->reading->legend, character), meaning);
}

static char glyph_of(Mode mode, GlyphMeaning thing) {
    if (thing.layer == GLYPH_TERRAIN)
        return glyph_of_terrain(mode, (Terrain)thing.kind);
    if (thing.layer == GLYPH_ITEM)
        return glyph_of_item(item_info((ItemKind)thing.kind));
    if (thing.layer == GLYPH_MONSTER)
        return glyph_of_monster(monster_info((MonsterKind)thing.kind));
    return glyph_of_hero(mode);
}

/* A file that says "# = wall" wants its walls so. But rock is a space wherever it can be. */
static uint32_t known_character(Writer *writer, const Meaning *meaning, bool ends_row) {
    if (can_write(writer, meaning->character, meaning, ends_row))
        return meaning->character;
    if (can_write(writer, ' ', meaning, ends_row))
        return ' ';
    for (int i = 0; i < writer->entries.count; i++) {
        const Meaning *known = &writer->entries.items[i].meaning;
        if (meaning_equal(known, meaning) && can_write(writer, known->character, meaning, ends_row))
            return known->character;
    }
    uint32_t glyph = (uint8_t)glyph_of(writer->reading->legend.mode, meaning->thing);
    return can_write(writer, glyph, meaning, ends_row) ? glyph : 0;
}

/* One that means nothing yet; or else a glyph that this map does not use; or else any letter. */
static uint32_t free_character(Writer *writer) {
    static const char typeable[] = "1234567890ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz";
    enum { FIRST_ACCENTED_LETTER = 0xC0 };
    Mode mode = writer->reading->legend.mode;
    for (int any_glyph = 0; any_glyph <= 1; any_glyph++)
        for (const char *at = typeable; *at; at++)
            if (!entry_for(writer, (uint8_t)*at) && !writer->drawn[(uint8_t)*at] &&
                (any_glyph || glyph_meaning(mode, *at).layer == GLYPH_UNKNOWN))
                return (uint8_t)*at;
    uint32_t character = FIRST_ACCENTED_LETTER;
    while (entry_for(writer, character))
        character++;
    return character;
}

/* A thing that had an entry to itself keeps it, with new words. */
static uint32_t new_character(Writer *writer, Meaning meaning) {
    Entry *own = entry_for(writer, meaning.character);
    if (own && own->was_drawn && !own->is_drawn && meaning_is_thing(&meaning) &&
        !character_is_blank(meaning.character)) {
        own->meaning = meaning;
        own->reworded = true;
        return meaning.character;
    }
    meaning.character = free_character(writer);
    ARRAY_PUSH(writer->entries, (Entry){.meaning = meaning});
    return meaning.character;
}

static void note_drawn(Writer *writer, uint32_t character) {
    Entry *entry = entry_for(writer, character);
    if (entry)
        entry->is_drawn = true;
    if (character < ASCII_COUNT)
        writer->drawn[character] = true;
}

static void choose_characters(Writer *writer, Chart *chart, bool may_add) {
    FOR_EACH_CELL (at, chart_whole(chart)) {
        Square *square = chart_square(chart, at);
        if (square->unwritten)
            continue;
        bool ends_row = at.x == chart->width - 1 || square[1].unwritten;
        uint32_t character = known_character(writer, &square->meaning, ends_row);
        if (character == 0 && may_add)
            character = new_character(writer, square->meaning);
        if (character != 0) {
            square->meaning.character = character;
            note_drawn(writer, character);
        }
    }
}

/* One that has a comment, or gives a glyph to other terrain, is the author's own way of drawing. */
static bool is_left_over(const Writer *writer, const Entry *entry) {
    if (!entry->was_drawn || entry->is_drawn || entry->written.comment)
        return false;
    uint32_t character = entry->meaning.character;
    return meaning_is_thing(&entry->meaning) || character >= ASCII_COUNT ||
           glyph_meaning(writer->reading->legend.mode, (char)character).layer == GLYPH_UNKNOWN;
}

static Bytes entry_line(const Entry *entry) {
    Bytes line = {0};
    bytes_add_character(&line, entry->meaning.character);
    bytes_add_text(&line, " = ");
    bytes_add_text(&line, meaning_phrase(&entry->meaning).text);
    ARRAY_PUSH(line, '\0');
    return line;
}

/* Where the legend ends: its last entry, or else its heading; or NULL. */
static const char *end_of_legend(const Writer *writer) {
    const char *last = writer->reading->legend_heading;
    for (int i = 0; i < writer->entries.count; i++) {
        const char *line = writer->entries.items[i].written.line.at;
        if (line && (!last || line > last))
            last = line;
    }
    return last;
}

static void add_entries(Patch *patch, const Writer *writer, int first) {
    const char *end = end_of_legend(writer);
    const char *next = reading_after_legend(writer->reading);
    if (!end && !text_is_blank(text_line_above(patch->text, next)))
        patch_add_line_above(patch, next, "");
    if (!end)
        patch_add_line_above(patch, next, "[legend]");
    for (int i = first; i < writer->entries.count; i++) {
        Bytes line = entry_line(&writer->entries.items[i]);
        if (end)
            patch_add_line_below(patch, end, line.items);
        else
            patch_add_line_above(patch, next, line.items);
        ARRAY_FREE(line);
    }
    if (!end)
        patch_add_line_above(patch, next, "");
}

static void write_entries(Patch *patch, const Writer *writer, int written_count) {
    int removed = 0;
    for (int i = 0; i < written_count; i++) {
        const Entry *entry = &writer->entries.items[i];
        if (entry->reworded) {
            Scanner value = entry->written.value;
            bytes_add_text(patch_replace(patch, value.at, value.end),
                           meaning_phrase(&entry->meaning).text);
        } else if (is_left_over(writer, entry)) {
            patch_remove_line(patch, entry->written.line.at);
            removed++;
        }
    }
    if (writer->entries.count > written_count)
        add_entries(patch, writer, written_count);
    else if (removed > 0 && removed == written_count && writer->reading->legend_heading)
        patch_remove_heading(patch, writer->reading->legend_heading,
                             reading_after_legend(writer->reading));
}

void legend_write(Patch *patch, Reading *reading, Chart *wanted) {
    Writer writer = {.reading = reading};
    list_entries(&writer);
    int written_count = writer.entries.count;
    /* Only once all that can be drawn is drawn is it known which characters are free. */
    choose_characters(&writer, wanted, false);
    choose_characters(&writer, wanted, true);
    write_entries(patch, &writer, written_count);
    ARRAY_FREE(writer.entries);
}
