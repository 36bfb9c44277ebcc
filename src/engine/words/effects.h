/* Puts an effect's row into words, so that the words cannot drift from the rule. */
#pragma once

#include "engine/content/effects.h"

#include <stddef.h>

/* Adds one whole sentence. */
void effect_append_text(const Effect *effect, char *text, size_t size);
