/* The built-in puzzles, in chapters. Each is a `map puzzle` file under levels/puzzles. */
#pragma once

#include "engine/levels/built_in.h"

typedef struct {
    const char *title;
    const char *blurb;
    const char *icon; /* a sprite's name */
    int first, count; /* among built_in_puzzles */
} PuzzleChapter;

enum { PUZZLE_CHAPTER_COUNT = 6 };

extern const PuzzleChapter puzzle_chapters[PUZZLE_CHAPTER_COUNT];

/* Its place among built_in_puzzles, or -1. */
int collection_find(const char *name);
const PuzzleChapter *collection_chapter_of(int puzzle);
