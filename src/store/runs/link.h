/* What a link to the browser's game holds: the command line's options, as "seed=7&hero=mason". */
#pragma once

#include "store/codecs/summary.h"

typedef struct {
    char text[256];
} LinkFields;

/* Those that start the same dungeon. Empty unless it was generated. */
LinkFields link_of_run(const Summary *summary);
