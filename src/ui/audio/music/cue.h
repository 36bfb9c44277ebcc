/* All that the game tells the music. */
#pragma once

#include "engine/content/names.h"

typedef enum {
    AIR_NONE,
    AIR_CALM,
    AIR_SAMPLE, /* calm but never silent, to set the volume by */
    AIR_HUNTED,
    AIR_GUARDIAN, /* the most urgent is last */
    AIR_COUNT
} Air;

typedef struct {
    Theme theme;
    Air air;
} MusicCue;
