#include "engine/levels/drawn/properties.h"

#include "base/memory.h"
#include "engine/content/view.h"
#include "engine/levels/drawn/phrases.h"
#include "engine/levels/drawn/values.h"
#include "engine/levels/spelling.h"

#include <string.h>

typedef enum { NOT_IN_CAVERN, IN_ANY, IN_PUZZLE } Scope;

typedef struct Property {
    const char *name;
    void (*set)(Properties *properties, const struct Property *property,
                const Assignment *assignment);
    Scope scope;
    Range range;   /* of a number */
    size_t offset; /* of a number's Override in the Outset */
} Property;

static void copy_prose(Properties *properties, Scanner prose, char *buffer, size_t size) {
    scanner_copy(&prose, buffer, size);
    if ((size_t)(prose.end - prose.at) >= size)
        report_warning(properties->report, prose.place,
                       "this is longer than the limit of %d bytes; its end is left out",
                       (int)size - 1);
}

static void set_title(Properties *properties, const Property *property,
                      const Assignment *assignment) {
    Level *level = properties->level;
    if (properties->titled)
        report_warning(properties->report, assignment->name.place,
                       "the map line has a %s too, and that one is kept; give only one",
                       property->name);
    else
        copy_prose(properties, assignment->prose, level->title, sizeof level->title);
}

static void set_author(Properties *properties, const Property *property,
                       const Assignment *assignment) {
    (void)property;
    Level *level = properties->level;
    copy_prose(properties, assignment->prose, level->author, sizeof level->author);
}

static void set_text(Properties *properties, const Property *property,
                     const Assignment *assignment) {
    (void)property;
    Level *level = properties->level;
    level->lesson = level->own_lesson = memory_zeroed(LINE_SIZE, 1);
    copy_prose(properties, assignment->prose, level->own_lesson, LINE_SIZE);
}

static void set_note(Properties *properties, const Property *property,
                     const Assignment *assignment) {
    (void)property;
    Level *level = properties->level;
    copy_prose(properties, assignment->prose, level->note, sizeof level->note);
}

static Override read_number(Properties *properties, const Property *property, Scanner value) {
    Scanner rest = value;
    Range range = property->range;
    Override number = {.given = true};
    if (scanner_number(&rest, &number.value) && scanner_done(&rest) &&
        number.value >= range.lowest && number.value <= range.highest)
        return number;
    report_error(properties->report, value.place,
                 "%s takes a whole number from %d to %d, not \"%s\"", property->name, range.lowest,
                 range.highest, report_quote(value).text);
    return (Override){0};
}

static void set_number(Properties *properties, const Property *property,
                       const Assignment *assignment) {
    Override number = read_number(properties, property, assignment->value);
    memcpy((char *)&properties->level->outset + property->offset, &number, sizeof number);
}

static void set_water(Properties *properties, const Property *property,
                      const Assignment *assignment) {
    properties->heights.water = read_number(properties, property, assignment->value);
}

static void set_par(Properties *properties, const Property *property,
                    const Assignment *assignment) {
    properties->level->par = read_number(properties, property, assignment->value).value;
}

static void set_goal(Properties *properties, const Property *property,
                     const Assignment *assignment) {
    (void)property;
    properties->goal_place = assignment->value.place;
    value_read_goal(assignment->value, &properties->level->goal, properties->report);
}

static void set_hero(Properties *properties, const Property *property,
                     const Assignment *assignment) {
    (void)property;
    Level *level = properties->level;
    value_read_hero(assignment->value, &level->outset.hero, properties->report);
    level->deep = level->deep || level->outset.hero != HERO_VILLAGER;
}

static void pack(Properties *properties, Scanner phrase) {
    Outset *outset = &properties->level->outset;
    Meaning packed;
    if (!phrase_read(phrase, MODE_EXPEDITION, GLYPH_ITEM, &packed, properties->report))
        return;
    const ItemInfo *info = item_info(packed.item.kind);
    if (info->item_class == CLASS_COUNTED)
        report_error(properties->report, phrase.place,
                     "\"%s\" takes no slot in the bag; set food, potions, gold or keys instead",
                     info->name);
    else if (outset->bag_count == BAG_SLOTS)
        report_error(properties->report, phrase.place, "the bag holds at most %d things",
                     BAG_SLOTS);
    else
        outset->bag[outset->bag_count++] = packed.item;
}

static void bless(Properties *properties, Scanner phrase) {
    Outset *outset = &properties->level->outset;
    int *count = &outset->blessing_count.value;
    if (*count == MOST_BLESSINGS)
        report_error(properties->report, phrase.place, "the hero holds at most %d blessings",
                     MOST_BLESSINGS);
    else if (value_read_blessing(phrase, &outset->blessings[*count], properties->report))
        (*count)++;
}

static void read_list(Properties *properties, Scanner list,
                      void (*read)(Properties *properties, Scanner phrase)) {
    Scanner rest = list;
    if (scanner_accept(&rest, "none") && scanner_done(&rest))
        return;
    for (rest = list; !scanner_done(&rest); scanner_take(&rest)) {
        scanner_skip_blanks(&rest);
        Scanner phrase = rest;
        while (!scanner_done(&rest) && !character_is_among(scanner_peek(&rest), ",;"))
            scanner_take(&rest);
        phrase.end = rest.at;
        scanner_trim_end(&phrase);
        if (!scanner_done(&phrase))
            read(properties, phrase);
    }
}

static void set_bag(Properties *properties, const Property *property,
                    const Assignment *assignment) {
    (void)property;
    read_list(properties, assignment->value, pack);
}

static void set_blessings(Properties *properties, const Property *property,
                          const Assignment *assignment) {
    (void)property;
    properties->level->deep = properties->level->outset.blessing_count.given = true;
    read_list(properties, assignment->value, bless);
}

/* The highest numbers leave a save room for what the hero may gain. */
static const Property table[] = {
    {.name = "title", .set = set_title, .scope = IN_ANY},
    {.name = "author", .set = set_author, .scope = IN_ANY},
    {.name = "text", .set = set_text, .scope = IN_ANY},
    {"food", set_number, IN_ANY, {1, 9999}, offsetof(Outset, food)},
    {"health", set_number, IN_ANY, {1, 999}, offsetof(Outset, health)},
    {"attack", set_number, NOT_IN_CAVERN, {1, 99}, offsetof(Outset, attack)},
    {"potions", set_number, NOT_IN_CAVERN, {0, 99}, offsetof(Outset, potions)},
    {"gold", set_number, NOT_IN_CAVERN, {0, 9999}, offsetof(Outset, gold)},
    {"keys", set_number, NOT_IN_CAVERN, {0, 99}, offsetof(Outset, keys)},
    {.name = "bag", .set = set_bag},
    {.name = "goal", .set = set_goal},
    {.name = "hero", .set = set_hero},
    {.name = "blessings", .set = set_blessings},
    {.name = "water", .set = set_water, .range = {0, HIGHEST_WATER}},
    {.name = "note", .set = set_note},
    {.name = "par", .set = set_par, .scope = IN_PUZZLE, .range = {1, 9999}},
};
_Static_assert(COUNT_OF(table) == PROPERTY_COUNT, "each property has a line_of");

static bool applies(const Property *property, const Level *level) {
    if (property->scope == IN_PUZZLE)
        return level->puzzle;
    return property->scope == IN_ANY || level->mode != MODE_CAVERN;
}

static void warn_of_name(Properties *properties, Scanner written, const char *name) {
    Spelling spelling = {.typed = name};
    const Level *level = properties->level;
    char names[128] = "";
    for (int i = 0; i < PROPERTY_COUNT; i++) {
        if (!applies(&table[i], properties->level))
            continue;
        spelling_offer(&spelling, table[i].name);
        text_append(names, sizeof names, "%s%s", names[0] != '\0' ? ", " : "", table[i].name);
    }
    if (strcmp(name, "heights") == 0 && level->mode != MODE_CAVERN)
        report_warning(properties->report, written.place,
                       "heights are rows of digits under a line \"[heights]\"; left out");
    else if (spelling.nearest)
        report_warning(properties->report, written.place,
                       "\"%s\" is not a property; left out. Did you mean \"%s\"?",
                       report_quote(written).text, spelling.nearest);
    else
        report_warning(properties->report, written.place,
                       "\"%s\" is not a property of this %s map; left out. It can have: %s",
                       report_quote(written).text, game_kind_name(level->mode, level->puzzle),
                       names);
}

void properties_set(Properties *properties, const Assignment *assignment) {
    char name[SPELLING_MAX_LENGTH + 1];
    scanner_copy_small(&assignment->name, name, sizeof name);
    Place place = assignment->name.place;
    int found = 0;
    while (found < PROPERTY_COUNT && strcmp(table[found].name, name) != 0)
        found++;
    if (found == PROPERTY_COUNT || !applies(&table[found], properties->level)) {
        warn_of_name(properties, assignment->name, name);
    } else if (properties->line_of[found] > 0) {
        report_warning(properties->report, place,
                       "%s is set on line %d already, and that one is kept; give only one", name,
                       properties->line_of[found]);
    } else {
        properties->line_of[found] = place.line;
        table[found].set(properties, &table[found], assignment);
    }
}
