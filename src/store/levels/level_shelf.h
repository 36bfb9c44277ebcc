/* The playable levels that come with the game. */
#pragma once

#include "base/array.h"
#include "engine/content/names.h"
#include "store/files/paths.h"

typedef struct {
    Path path;
    char title[TITLE_SIZE]; /* the file's name, if the level has none */
} ShelvedLevel;

typedef ARRAY(ShelvedLevel) LevelShelf;

/* Those of one mode that can be read, by file name. The caller frees it with ARRAY_FREE. */
LevelShelf level_shelf_list(Mode mode);
