/* What one cell can be, and the words that a legend has for it. Whether it is allowed is always
 * asked of the level reader. */
#pragma once

#include "engine/levels/drawn/legend.h"

typedef struct {
    char text[128];
} Phrase;

Meaning meaning_of_terrain(Terrain terrain);
/* Whether it is the hero, a monster or an item, and so stands on some ground. */
bool meaning_is_thing(const Meaning *meaning);
/* Whatever their characters. */
bool meaning_equal(const Meaning *a, const Meaning *b);
bool meaning_is_allowed(Mode mode, const Meaning *meaning);

/* "plated snake, asleep, carrying ration 10, on water" */
Phrase meaning_phrase(const Meaning *meaning);
/* "spear 2", or "spear" if its number is left to the dice. */
Phrase item_phrase(Item item);

/* As it is written, which for a note is one more than its stat. */
int item_number(Item item);
Item item_numbered(ItemKind kind, int number);
/* The numbers that may be written after it. The range is empty if there are none. */
Range item_number_range(ItemKind kind);
