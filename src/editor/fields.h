/* The properties that the editor can set. */
#pragma once

#include "engine/levels/level.h"

typedef enum {
    FIELD_TITLE,
    FIELD_AUTHOR,
    FIELD_TEXT,
    FIELD_NOTE,
    FIELD_GOAL,
    FIELD_PAR,
    FIELD_HERO,
    FIELD_FOOD,
    FIELD_HEALTH,
    FIELD_ATTACK,
    FIELD_POTIONS,
    FIELD_GOLD,
    FIELD_KEYS,
    FIELD_BAG,
    FIELD_BLESSINGS,
    FIELD_WATER,
    FIELD_COUNT
} Field;

typedef struct {
    char text[LINE_SIZE];
} FieldValue;

extern const char *const field_names[FIELD_COUNT];

/* Its value runs to the end of the line, so it may hold what would be a comment. */
static inline bool field_is_prose(Field field) {
    return field <= FIELD_NOTE;
}

/* Whether a level of that kind can have it, as the level reader judges. */
bool field_applies(Field field, const Level *level);
/* For a field that is prose. */
const char *field_prose(Field field, const Level *level);

/* The values that would give those, as a person writes them. */
FieldValue field_of_goal(Goal goal);
FieldValue field_of_bag(const Item *items, int count);
FieldValue field_of_blessings(const Blessing *blessings, int count);
