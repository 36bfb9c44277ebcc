/* A Chronicle in a save, and in a file of its own. Things go by name, and a name that this version
 * does not know is passed over. */
#pragma once

#include "base/error.h"
#include "lore/chronicle.h"

#include <jansson.h>

/* NULL for want of memory. */
json_t *learning_to_json(const Learning *learning);
bool learning_from_json(const json_t *object, Learning *learning, Error *error);
json_t *chronicle_to_json(const Chronicle *chronicle);
bool chronicle_from_json(const json_t *object, Chronicle *chronicle, Error *error);
/* Changes with any name, or its place in a Learning. */
uint32_t learning_fingerprint(void);
