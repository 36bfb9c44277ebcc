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

/* A set piece's name begins with its region's. */
extern const BuiltInFolder built_in_set_pieces;
extern const BuiltInFolder built_in_arenas;
extern const BuiltInFolder built_in_tutorial;

/* The caller owns the result. */
Level built_in_load(const BuiltInMap *map);
