#include "engine/levels/drawn/phrases.h"

#include "engine/content/story.h"
#include "engine/levels/spelling.h"

#include <string.h>

static const struct {
    int first, end; /* its kinds */
    const char *wanted;
} layers[] = {
    [GLYPH_UNKNOWN] = {0, 0, "a monster, an item, a terrain or the hero, such as snake or water"},
    [GLYPH_HERO] = {0, 1, "the hero"},
    [GLYPH_TERRAIN] = {0, TERRAIN_COUNT, "a terrain, such as water"},
    [GLYPH_ITEM] = {ITEM_NONE + 1, ITEM_COUNT, "an item, such as bomb"},
    [GLYPH_MONSTER] = {0, MONSTER_COUNT, "a monster, such as snake"},
};

static bool is_of_mode(GlyphMeaning thing, Mode mode) {
    if (thing.layer == GLYPH_TERRAIN)
        return terrain_is_of_mode(mode, (Terrain)thing.kind);
    return thing.layer == GLYPH_HERO || mode == MODE_EXPEDITION;
}

/* Offers each name that would be right to `spelling`, on the way. */
static GlyphMeaning find_thing(Spelling *spelling, Mode mode, GlyphLayer wanted) {
    for (GlyphLayer layer = GLYPH_HERO; layer <= GLYPH_MONSTER; layer++) {
        for (int kind = layers[layer].first; kind < layers[layer].end; kind++) {
            GlyphMeaning thing = {layer, kind};
            if ((wanted != GLYPH_UNKNOWN && layer != wanted) || !is_of_mode(thing, mode))
                continue;
            if (strcmp(glyph_meaning_name(thing), spelling->typed) == 0)
                return thing;
            spelling_offer(spelling, glyph_meaning_name(thing));
        }
    }
    return (GlyphMeaning){GLYPH_UNKNOWN, 0};
}

static bool refuse_name(Scanner name, const Spelling *spelling, Mode mode, GlyphLayer layer,
                        Report *report) {
    if (spelling->nearest)
        return report_error(report, name.place, "\"%s\" is not known here; did you mean \"%s\"?",
                            report_quote(name).text, spelling->nearest);
    const char *wanted = layers[layer].wanted;
    if (mode == MODE_CAVERN)
        wanted = layer == GLYPH_UNKNOWN ? "the hero or one of Cavern's terrains, such as trap"
                                        : "one of Cavern's terrains, such as trap";
    return report_error(report, name.place, "expected %s, found \"%s\"", wanted,
                        report_quote(name).text);
}

/* What may be written; empty for an item that has no number. */
static Range stat_range(ItemKind kind) {
    const ItemInfo *info = item_info(kind);
    if (kind == ITEM_NOTE)
        return (Range){1, village_story.note_count};
    if (info->item_class == CLASS_TOOL)
        return (Range){1, UINT8_MAX};
    bool numbered = info->item_class == CLASS_WEAPON || info->item_class == CLASS_ARMOUR ||
                    info->stat.highest > 0;
    return numbered ? (Range){0, UINT8_MAX} : (Range){0, -1};
}

/* Reads "3", and also "+3", "x3" and "(3 uses)". */
static bool read_stat(Scanner text, Meaning *meaning, Report *report) {
    const char *name = glyph_meaning_name(meaning->thing);
    Range range = stat_range(meaning->item.kind);
    if (range.highest < range.lowest)
        return report_error(report, text.place, "\"%s\" takes no number; leave out \"%s\"", name,
                            report_quote(text).text);
    Scanner rest = text;
    int number = 0;
    scanner_skip_among(&rest, "(+xX");
    bool read = scanner_number(&rest, &number);
    if (scanner_accept(&rest, "use"))
        scanner_accept(&rest, "s");
    scanner_accept(&rest, ")");
    if (!read || !scanner_done(&rest) || number < range.lowest || number > range.highest)
        return report_error(report, text.place, "\"%s\" takes a number from %d to %d, not \"%s\"",
                            name, range.lowest, range.highest, report_quote(text).text);
    meaning->item.stat = meaning->item.kind == ITEM_NOTE ? number - 1 : number;
    return true;
}

/* Leaves the name in `phrase`. */
static Scanner split_off_stat(Scanner *phrase) {
    Scanner stat = *phrase;
    for (bool after_blank = false; !scanner_done(&stat);) {
        Scanner ahead = stat;
        scanner_skip_among(&ahead, after_blank ? "(+-xX" : "(+");
        if (character_is_digit(scanner_peek(&ahead)) && stat.at > phrase->at)
            break;
        after_blank = ahead.at == stat.at && character_is_blank(scanner_peek(&stat));
        if (ahead.at > stat.at)
            stat = ahead;
        else
            scanner_take(&stat);
    }
    phrase->end = stat.at;
    scanner_trim_end(phrase);
    return stat;
}

Trait phrase_take_trait(Scanner *phrase) {
    for (Trait trait = TRAIT_NONE + 1; trait < TRAIT_COUNT; trait++) {
        Scanner rest = *phrase;
        if (scanner_accept(&rest, trait_names[trait]) &&
            !character_is_letter(scanner_peek(&rest))) {
            scanner_skip_blanks(&rest);
            *phrase = rest;
            return trait;
        }
    }
    return TRAIT_NONE;
}

void phrase_skip_article(Scanner *phrase) {
    static const char *const articles[] = {"a ", "an ", "the "};
    for (int i = 0; i < COUNT_OF(articles); i++)
        scanner_accept(phrase, articles[i]);
    scanner_skip_blanks(phrase);
}

bool phrase_read(Scanner phrase, Mode mode, GlyphLayer layer, Meaning *meaning, Report *report) {
    phrase_skip_article(&phrase);
    Scanner stat = split_off_stat(&phrase);
    char name[SPELLING_MAX_LENGTH + 1];
    scanner_copy_small(&phrase, name, sizeof name);
    Spelling spelling = {.typed = name};
    *meaning = meaning_plain(find_thing(&spelling, mode, layer));
    if (meaning->thing.layer == GLYPH_UNKNOWN)
        return refuse_name(phrase, &spelling, mode, layer, report);
    return scanner_done(&stat) || read_stat(stat, meaning, report);
}
