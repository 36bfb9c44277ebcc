#include "engine/levels/drawn/legend_entry.h"

#include "engine/levels/drawn/phrases.h"
#include "engine/levels/spelling.h"

typedef struct {
    Mode mode;
    Report *report;
    Meaning meaning;
    Trait trait;
    Place facing_place, trait_place;
} Entry;

static bool read_facing(Entry *entry, Scanner way) {
    static const char *const plain_names[DIRECTION_COUNT] = {
        [NORTH] = "up", [EAST] = "right", [SOUTH] = "down", [WEST] = "left"};
    char name[SPELLING_MAX_LENGTH + 1];
    scanner_copy_small(&way, name, sizeof name);
    int facing = name_index(direction_names, DIRECTION_COUNT, name);
    if (facing == DIRECTION_COUNT)
        facing = name_index(plain_names, DIRECTION_COUNT, name);
    if (facing == DIRECTION_COUNT)
        return report_error(entry->report, way.place,
                            "expected north, east, south or west, found \"%s\"",
                            report_quote(way).text);
    entry->meaning.facing = (Override){true, facing};
    entry->facing_place = way.place;
    return true;
}

static bool read_asleep(Entry *entry, Scanner rest) {
    entry->meaning.asleep = true;
    return scanner_done(&rest) ||
           report_error(entry->report, rest.place, "\"asleep\" stands alone; leave out \"%s\"",
                        report_quote(rest).text);
}

static bool read_load(Entry *entry, Scanner phrase) {
    Meaning load;
    if (!phrase_read(phrase, entry->mode, GLYPH_ITEM, &load, entry->report))
        return false;
    entry->meaning.item = load.item;
    return true;
}

static bool can_bear(Terrain ground, GlyphMeaning thing) {
    const TerrainInfo *info = terrain_info(ground);
    if (thing.layer == GLYPH_ITEM)
        return info->walkable && (ground == TERRAIN_SHRINE || !terrain_makes_offer(ground));
    if (thing.layer == GLYPH_MONSTER && !info->walkable)
        return terrain_is_open(ground) && monster_info((MonsterKind)thing.kind)->flies;
    return info->walkable && !info->ends_floor && !terrain_makes_offer(ground);
}

static bool read_ground(Entry *entry, Scanner phrase) {
    Meaning ground;
    if (!phrase_read(phrase, entry->mode, GLYPH_TERRAIN, &ground, entry->report))
        return false;
    entry->meaning.ground = ground.ground;
    return can_bear(ground.ground, entry->meaning.thing) ||
           report_error(entry->report, phrase.place,
                        "\"%s\" cannot start on %s; choose ground that it could stay on, such as "
                        "floor",
                        glyph_meaning_name(entry->meaning.thing), glyph_meaning_name(ground.thing));
}

#define FOR(layer) (1U << (unsigned)(layer))

/* What may follow the thing's name, each at most once. */
static const struct {
    const char *word;
    bool (*read)(Entry *entry, Scanner rest);
    unsigned layers;
    const char *meant_for;
} clauses[] = {
    {"facing", read_facing, FOR(GLYPH_MONSTER) | FOR(GLYPH_HERO), "a monster or the hero"},
    {"asleep", read_asleep, FOR(GLYPH_MONSTER), "a monster"},
    {"carrying", read_load, FOR(GLYPH_MONSTER), "a monster"},
    {"on", read_ground, FOR(GLYPH_MONSTER) | FOR(GLYPH_HERO) | FOR(GLYPH_ITEM),
     "a monster, an item or the hero"},
};

/* Takes the word that begins a clause; COUNT_OF(clauses) if there is none. */
static int take_clause_word(Scanner *text) {
    for (int clause = 0; clause < COUNT_OF(clauses); clause++) {
        Scanner rest = *text;
        if (scanner_accept(&rest, clauses[clause].word) &&
            !character_is_letter(scanner_peek(&rest))) {
            scanner_skip_blanks(&rest);
            *text = rest;
            return clause;
        }
    }
    return COUNT_OF(clauses);
}

static bool begins_clause(Scanner text) {
    return phrase_take_trait(&text) != TRAIT_NONE || take_clause_word(&text) < COUNT_OF(clauses);
}

/* A part ends at a comma, or else where the next clause begins. */
static bool next_part(Scanner *value, Scanner *part) {
    while (character_is_blank(scanner_peek(value)) || character_is_among(scanner_peek(value), ",;"))
        scanner_take(value);
    *part = *value;
    while (!scanner_done(value) && !character_is_among(scanner_peek(value), ",;")) {
        if (!character_is_blank(scanner_take(value)))
            continue;
        scanner_skip_blanks(value);
        if (begins_clause(*value))
            break;
    }
    part->end = value->at;
    scanner_trim_end(part);
    return !scanner_done(part);
}

/* Takes every trait that `words` begins with. */
static bool read_traits(Entry *entry, Scanner *words) {
    for (;;) {
        Place place = words->place;
        Trait trait = phrase_take_trait(words);
        if (trait == TRAIT_NONE)
            return true;
        if (entry->trait != TRAIT_NONE)
            return report_error(entry->report, place, "it is %s already, and may have one trait",
                                trait_names[entry->trait]);
        entry->trait = trait;
        entry->trait_place = place;
    }
}

static bool refuse_clause(Entry *entry, Scanner part) {
    char typed[SPELLING_MAX_LENGTH + 1];
    scanner_copy_small(&part, typed, sizeof typed);
    Spelling spelling = {.typed = typed};
    for (Trait trait = TRAIT_NONE + 1; trait < TRAIT_COUNT; trait++)
        spelling_offer(&spelling, trait_names[trait]);
    if (spelling.nearest)
        return report_error(entry->report, part.place,
                            "\"%s\" is not a trait; did you mean \"%s\"?", report_quote(part).text,
                            spelling.nearest);
    return report_error(entry->report, part.place,
                        "expected \"facing\", \"asleep\", \"carrying\", \"on\" or a trait such as "
                        "\"%s\", found \"%s\"",
                        trait_names[TRAIT_PLATED], report_quote(part).text);
}

static bool read_clause(Entry *entry, Scanner part, bool *said) {
    if (!read_traits(entry, &part))
        return false;
    if (scanner_done(&part))
        return true;
    Scanner rest = part;
    int clause = take_clause_word(&rest);
    if (clause == COUNT_OF(clauses))
        return refuse_clause(entry, part);
    if (!(clauses[clause].layers & FOR(entry->meaning.thing.layer)))
        return report_error(entry->report, part.place, "\"%s\" is for %s, not for \"%s\"",
                            clauses[clause].word, clauses[clause].meant_for,
                            glyph_meaning_name(entry->meaning.thing));
    if (said[clause])
        return report_error(entry->report, part.place, "\"%s\" is said twice; keep one",
                            clauses[clause].word);
    said[clause] = true;
    return clauses[clause].read(entry, rest);
}

static void check_facing_holds(const Entry *entry) {
    const Meaning *meaning = &entry->meaning;
    if (meaning->thing.layer != GLYPH_MONSTER || !meaning->facing.given || meaning->asleep)
        return;
    const MonsterInfo *info = monster_info((MonsterKind)meaning->thing.kind);
    if (info->patrol && (int)patrol_direction(info->patrol, 0) != meaning->facing.value)
        report_warning(entry->report, entry->facing_place,
                       "the %s turns %s at once to begin its patrol, unless it is asleep",
                       info->name, direction_names[patrol_direction(info->patrol, 0)]);
}

static void give_trait(Entry *entry) {
    entry->meaning.trait = entry->trait;
    if (entry->trait != TRAIT_NONE && entry->meaning.thing.layer != GLYPH_MONSTER)
        report_error(entry->report, entry->trait_place, "\"%s\" is for a monster, not for \"%s\"",
                     trait_names[entry->trait], glyph_meaning_name(entry->meaning.thing));
}

static void read_meaning(Entry *entry, Scanner value) {
    Scanner part;
    phrase_skip_article(&value);
    next_part(&value, &part);
    if (!read_traits(entry, &part) ||
        !phrase_read(part, entry->mode, GLYPH_UNKNOWN, &entry->meaning, entry->report)) {
        entry->meaning = meaning_plain((GlyphMeaning){GLYPH_TERRAIN, TERRAIN_FLOOR});
        return;
    }
    bool said[COUNT_OF(clauses)] = {0};
    while (next_part(&value, &part))
        read_clause(entry, part, said);
    give_trait(entry);
    check_facing_holds(entry);
}

void legend_entry_read(Legend *legend, uint32_t character, Place place, Scanner value,
                       Report *report) {
    const Meaning *earlier = legend_look_up(legend, character);
    if (earlier->line > 0) {
        report_error(report, place,
                     "line %d gives this character a meaning already; choose another",
                     earlier->line);
        return;
    }
    if (legend->entry_count == LEGEND_MAX_ENTRIES) {
        report_error(report, place, "a legend may have at most %d entries", LEGEND_MAX_ENTRIES);
        return;
    }
    Entry entry = {.mode = legend->mode, .report = report};
    read_meaning(&entry, value);
    entry.meaning.character = character;
    entry.meaning.line = place.line;
    legend_add(legend, entry.meaning);
}
