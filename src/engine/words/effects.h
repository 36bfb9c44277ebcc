/* Puts an effect's row into words, so that the words cannot drift from the rule. */
#pragma once

#include "engine/content/blessings.h"

#include <stddef.h>

/* Adds one whole sentence. */
void effect_append_text(const Effect *effect, char *text, size_t size);
/* "dodge → shove" */
void blessing_write_name(Blessing blessing, char *text, size_t size);
