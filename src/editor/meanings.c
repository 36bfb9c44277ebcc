#include "editor/meanings.h"

#include "engine/levels/drawn/legend_entry.h"

#include <string.h>

Meaning meaning_of_terrain(Terrain terrain) {
    return meaning_plain((GlyphMeaning){GLYPH_TERRAIN, (int)terrain});
}

bool meaning_is_thing(const Meaning *meaning) {
    return meaning->thing.layer != GLYPH_TERRAIN;
}

bool meaning_equal(const Meaning *a, const Meaning *b) {
    return a->thing.layer == b->thing.layer && a->thing.kind == b->thing.kind &&
           a->ground == b->ground && a->item.kind == b->item.kind && a->item.stat == b->item.stat &&
           a->facing.given == b->facing.given && a->facing.value == b->facing.value &&
           a->trait == b->trait && a->asleep == b->asleep;
}

bool meaning_is_allowed(Mode mode, const Meaning *meaning) {
    Phrase phrase = meaning_phrase(meaning);
    Legend legend = {.mode = mode};
    Report report = {0};
    Scanner value = scanner_start(phrase.text, strlen(phrase.text));
    legend_entry_read(&legend, '1', value.place, value, &report);
    bool allowed = report.errors == 0;
    ARRAY_FREE(report.found);
    legend_free(&legend);
    return allowed;
}

int item_number(Item item) {
    return item.stat + (item.kind == ITEM_NOTE);
}

Item item_numbered(ItemKind kind, int number) {
    return (Item){kind, number - (kind == ITEM_NOTE)};
}

Phrase item_phrase(Item item) {
    Phrase phrase;
    text_copy(phrase.text, sizeof phrase.text, item_info(item.kind)->name);
    if (item.stat != STAT_NOT_GIVEN)
        text_append(phrase.text, sizeof phrase.text, " %d", item_number(item));
    return phrase;
}

static void add_clause(Phrase *phrase, const char *word, const char *rest) {
    text_append(phrase->text, sizeof phrase->text, ", %s%s", word, rest);
}

Phrase meaning_phrase(const Meaning *meaning) {
    Phrase phrase = {""};
    bool is_item = meaning->thing.layer == GLYPH_ITEM;
    if (meaning->trait != TRAIT_NONE)
        text_format(phrase.text, sizeof phrase.text, "%s ", trait_names[meaning->trait]);
    text_append(phrase.text, sizeof phrase.text, "%s",
                is_item ? item_phrase(meaning->item).text : glyph_meaning_name(meaning->thing));
    if (meaning->facing.given)
        add_clause(&phrase, "facing ", direction_names[meaning->facing.value]);
    if (meaning->asleep)
        add_clause(&phrase, "asleep", "");
    if (!is_item && meaning->item.kind != ITEM_NONE)
        add_clause(&phrase, "carrying ", item_phrase(meaning->item).text);
    if (meaning_is_thing(meaning) && meaning->ground != TERRAIN_FLOOR)
        add_clause(&phrase, "on ", terrain_info(meaning->ground)->name);
    return phrase;
}

static bool takes_number(ItemKind kind, int number) {
    Meaning meaning = meaning_plain((GlyphMeaning){GLYPH_ITEM, (int)kind});
    meaning.item = item_numbered(kind, number);
    return meaning.item.stat != STAT_NOT_GIVEN && meaning_is_allowed(MODE_EXPEDITION, &meaning);
}

/* Every range holds 1, so its top can be found by halving. */
Range item_number_range(ItemKind kind) {
    if (!takes_number(kind, 1))
        return (Range){0, -1};
    Range range = {takes_number(kind, 0) ? 0 : 1, 1};
    for (int stride = (UINT8_MAX + 1) / 2; stride > 0; stride /= 2)
        if (takes_number(kind, range.highest + stride))
            range.highest += stride;
    return range;
}
