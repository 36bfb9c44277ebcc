/* The things that can be met, each with its name, its words and its haunts: the rows that the codex
 * and --catalogue share. */
#pragma once

#include "engine/describe.h"
#include "lore/census.h"

typedef enum {
    ENTRY_MONSTER,
    ENTRY_ITEM,
    ENTRY_BLESSING,
    ENTRY_REGION,
    ENTRY_CLASS_COUNT
} EntryClass;

enum { MOST_ENTRIES = BLESSING_WHENS * BLESSING_THENS };

extern const char *const entry_class_names[ENTRY_CLASS_COUNT];

typedef struct {
    char text[32];
} EntryName;

/* A class's members are numbered from 0 up to this, though not every number is one. */
int entry_end(EntryClass class);
bool entry_exists(EntryClass class, int member);
/* As stored files and the catalogue give it. */
EntryName entry_name(EntryClass class, int member);
/* A monster as a hero who has just set out would see it, and an item at its lowest. */
Description entry_describe(EntryClass class, int member);
Haunts entry_haunts(const Census *census, EntryClass class, int member);

/* That monster, with its numbers. */
ViewMonster entry_monster(MonsterKind kind, Description *description);
/* The floors of a region in one well. */
Range entry_depths(Theme region, Well well);
