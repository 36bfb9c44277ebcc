/* Levels as tests read them: parsed from text, and drawn back as text. */
#pragma once

#include "engine/levels/parse.h"

/* Owns everything until parsed_free. */
typedef struct {
    bool ok;
    Level level;
    Diagnostics diagnostics;
    char messages[4096]; /* the first few, a line each: "3:14: warning: ..." */
} Parsed;

Parsed parsed_from_bytes(const char *bytes, size_t length);
Parsed parsed_from_text(const char *text);
/* The test fails if the file cannot be read. */
Parsed parsed_from_file(const char *path);
void parsed_free(Parsed *parsed);

/* Part of a level in glyphs, with a line end after each row. The caller frees it. */
char *level_picture(const Level *level, Rect part);
void assert_level_picture(const Level *level, Rect part, const char *expected);
Rect level_whole(const Level *level);
/* Cell for cell and monster for monster, stats included. */
bool level_same(const Level *a, const Level *b);
int level_count_terrain(const Level *level, Terrain terrain);
int level_count_items(const Level *level, ItemKind kind);
/* The first such cell; the test fails if there is none. */
Point level_find_terrain(const Level *level, Terrain terrain);
