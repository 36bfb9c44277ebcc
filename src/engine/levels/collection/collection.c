#include "engine/levels/collection/collection.h"

#include <string.h>

const PuzzleChapter puzzle_chapters[PUZZLE_CHAPTER_COUNT] = {
    {"Shown Moves", "Every monster shows what it will do.", "monster/rat", 0, 11},
    {"Flanks", "A blow from the side or behind always lands.", "when/flank", 11, 11},
    {"Crossfire", "A blow lands on whoever is there.", "when/crossfire", 22, 11},
    {"Ground and Tools", "The floor can do the work, and so can the bag.", "item/bomb", 33, 12},
    {"Four Heroes", "Each has one move that bends a shown move.", "hero/acrobat", 45, 12},
    {"Water and Blessings", "Move the water, and set off what you hold.", "terrain/sluice", 57, 12},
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
