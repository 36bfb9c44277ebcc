#include "engine/levels/drawn/properties.h"

#include "base/memory.h"
#include "engine/content/view.h"
#include "engine/levels/drawn/phrases.h"
#include "engine/levels/spelling.h"

#include <string.h>

typedef struct Property {
    const char *name;
    void (*set)(Properties *properties, const struct Property *property,
                const Assignment *assignment);
    bool in_cavern;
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

static void set_number(Properties *properties, const Property *property,
                       const Assignment *assignment) {
    Scanner rest = assignment->value;
    Range range = property->range;
    Override number = {.given = true};
    if (scanner_number(&rest, &number.value) && scanner_done(&rest) &&
        number.value >= range.lowest && number.value <= range.highest)
        memcpy((char *)&properties->level->outset + property->offset, &number, sizeof number);
    else
        report_error(properties->report, assignment->value.place,
                     "%s takes a whole number from %d to %d, not \"%s\"", property->name,
                     range.lowest, range.highest, report_quote(assignment->value).text);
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

static void set_bag(Properties *properties, const Property *property,
                    const Assignment *assignment) {
    (void)property;
    for (Scanner rest = assignment->value; !scanner_done(&rest); scanner_take(&rest)) {
        scanner_skip_blanks(&rest);
        Scanner phrase = rest;
        while (!scanner_done(&rest) && !character_is_among(scanner_peek(&rest), ",;"))
            scanner_take(&rest);
        phrase.end = rest.at;
        scanner_trim_end(&phrase);
        if (!scanner_done(&phrase))
            pack(properties, phrase);
    }
}

/* The highest numbers leave a save room for what the hero may gain. */
static const Property table[] = {
    {.name = "title", .set = set_title, .in_cavern = true},
    {.name = "author", .set = set_author, .in_cavern = true},
    {.name = "text", .set = set_text, .in_cavern = true},
    {"food", set_number, true, {1, 9999}, offsetof(Outset, food)},
    {"health", set_number, true, {1, 999}, offsetof(Outset, health)},
    {"attack", set_number, false, {1, 99}, offsetof(Outset, attack)},
    {"potions", set_number, false, {0, 99}, offsetof(Outset, potions)},
    {"gold", set_number, false, {0, 9999}, offsetof(Outset, gold)},
    {"keys", set_number, false, {0, 99}, offsetof(Outset, keys)},
    {.name = "bag", .set = set_bag},
};
_Static_assert(COUNT_OF(table) == PROPERTY_COUNT, "each property has a line_of");

/* Kept for rules that the game does not have, so that none is taken for a misspelling. */
static const char *const reserved[] = {"goal", "hero", "blessings", "heights", "water", "note"};

static bool applies(const Property *property, Mode mode) {
    return property->in_cavern || mode != MODE_CAVERN;
}

static void warn_of_name(Properties *properties, Scanner written, const char *name) {
    Spelling spelling = {.typed = name};
    char names[100] = "";
    for (int i = 0; i < PROPERTY_COUNT; i++) {
        if (!applies(&table[i], properties->level->mode))
            continue;
        spelling_offer(&spelling, table[i].name);
        text_append(names, sizeof names, "%s%s", names[0] != '\0' ? ", " : "", table[i].name);
    }
    if (name_index(reserved, COUNT_OF(reserved), name) < COUNT_OF(reserved))
        report_warning(properties->report, written.place,
                       "this version cannot set \"%s\"; left out", name);
    else if (spelling.nearest)
        report_warning(properties->report, written.place,
                       "\"%s\" is not a property; left out. Did you mean \"%s\"?",
                       report_quote(written).text, spelling.nearest);
    else
        report_warning(properties->report, written.place,
                       "\"%s\" is not a property of this %s map; left out. It can have: %s",
                       report_quote(written).text, mode_names[properties->level->mode], names);
}

void properties_set(Properties *properties, const Assignment *assignment) {
    char name[SPELLING_MAX_LENGTH + 1];
    scanner_copy_small(&assignment->name, name, sizeof name);
    Place place = assignment->name.place;
    int found = 0;
    while (found < PROPERTY_COUNT && strcmp(table[found].name, name) != 0)
        found++;
    if (found == PROPERTY_COUNT || !applies(&table[found], properties->level->mode)) {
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
