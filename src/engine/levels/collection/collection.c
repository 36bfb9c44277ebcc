#include "engine/levels/collection/collection.h"

#include <string.h>

const PuzzleChapter puzzle_chapters[PUZZLE_CHAPTER_COUNT] = {
    {"Shown Moves", "Every monster shows what it will do.", "monster/rat", 0, 7},
};

int collection_find(const char *name) {
    for (int i = 0; i < built_in_puzzles.count; i++)
        if (strcmp(built_in_puzzles.maps[i].name, name) == 0)
            return i;
    return -1;
}

const PuzzleChapter *collection_chapter_of(int puzzle) {
    const PuzzleChapter *chapter = puzzle_chapters;
    while (puzzle >= chapter->first + chapter->count)
        chapter++;
    return chapter;
}
