/* The drawn maps under levels/ that are compiled into the engine. */
#pragma once

#include "engine/levels/level.h"

typedef struct {
    const char *name; /* the file's, without folder or suffix */
    const char *text;
} BuiltInMap;

typedef struct {
    const BuiltInMap *maps;
    int count;
} BuiltInFolder;

extern const BuiltInFolder built_in_set_pieces;
extern const BuiltInFolder built_in_deep_pieces;
extern const BuiltInFolder built_in_arenas;
extern const BuiltInFolder built_in_tutorial;
extern const BuiltInFolder built_in_puzzles;
extern const BuiltInFolder built_in_lessons; /* of the first descent, in order */

/* The folder must have one of that name. */
const BuiltInMap *built_in_find(const BuiltInFolder *folder, const char *name);
/* The caller owns the result. */
Level built_in_load(const BuiltInMap *map);
