#include "editor/fields.h"

#include "editor/meanings.h"
#include "engine/levels/drawn/properties.h"

#include <string.h>

const char *const field_names[FIELD_COUNT] = {
    [FIELD_TITLE] = "title",   [FIELD_AUTHOR] = "author",   [FIELD_TEXT] = "text",
    [FIELD_NOTE] = "note",     [FIELD_GOAL] = "goal",       [FIELD_PAR] = "par",
    [FIELD_HERO] = "hero",     [FIELD_FOOD] = "food",       [FIELD_HEALTH] = "health",
    [FIELD_ATTACK] = "attack", [FIELD_POTIONS] = "potions", [FIELD_GOLD] = "gold",
    [FIELD_KEYS] = "keys",     [FIELD_BAG] = "bag",         [FIELD_BLESSINGS] = "blessings",
    [FIELD_WATER] = "water",
};
_Static_assert((int)FIELD_COUNT == (int)PROPERTY_COUNT, "the editor sets every property");

bool field_applies(Field field, const Level *level) {
    Level trial = {.mode = level->mode, .puzzle = level->puzzle};
    Report report = {0};
    Properties properties = {.level = &trial, .report = &report};
    Scanner name = scanner_start(field_names[field], strlen(field_names[field]));
    Scanner value = scanner_start("1", 1);
    properties_set(&properties, &(Assignment){name, value, value});
    ARRAY_FREE(report.found);
    level_free(&trial);
    for (int i = 0; i < PROPERTY_COUNT; i++)
        if (properties.line_of[i] > 0)
            return true;
    return false;
}

const char *field_prose(Field field, const Level *level) {
    if (field == FIELD_TEXT)
        return level->lesson ? level->lesson : "";
    if (field == FIELD_NOTE)
        return level->note;
    return field == FIELD_TITLE ? level->title : level->author;
}

FieldValue field_of_goal(Goal goal) {
    FieldValue value;
    text_copy(value.text, sizeof value.text, goal_names[goal.kind]);
    if (goal.kind == GOAL_SURVIVE)
        text_append(value.text, sizeof value.text, " %d", goal.last_turn);
    return value;
}

FieldValue field_of_bag(const Item *items, int count) {
    FieldValue value = {""};
    for (int i = 0; i < count; i++)
        text_append(value.text, sizeof value.text, "%s%s", i > 0 ? ", " : "",
                    item_phrase(items[i]).text);
    return value;
}

FieldValue field_of_blessings(const Blessing *blessings, int count) {
    FieldValue value = {""};
    for (int i = 0; i < count; i++) {
        Blessing blessing = blessings[i];
        text_append(value.text, sizeof value.text, "%s%s -> %s", i > 0 ? ", " : "",
                    blessing_when_names[blessing.when], blessing_then_names[blessing.then]);
        if (blessing.strength !=
            blessing_numbered(blessing.when * BLESSING_THENS + blessing.then).strength)
            text_append(value.text, sizeof value.text, " %d", blessing.strength);
    }
    return count > 0 ? value : (FieldValue){"none"};
}
