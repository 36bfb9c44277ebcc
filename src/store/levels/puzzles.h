/* The puzzles that have names, and what the player's folder knows of each. */
#pragma once

#include "store/files/file.h"

enum { PUZZLE_NAME_SIZE = 48 };

/* One of the collection's, or a day's such as "daily-20300131". */
typedef struct {
    char text[PUZZLE_NAME_SIZE];
} PuzzleName;

/* Reads a name as it is typed, in which "daily" alone is today's. */
bool puzzle_name_read(const char *typed, PuzzleName *name, Error *error);
PuzzleName puzzle_name_of_today(void);
/* Appends its level file. */
void puzzle_load(const PuzzleName *name, Bytes *text);

/* The fewest turns in which it has been solved; 0 if it has not been. */
typedef struct {
    int turns;   /* with hints or without */
    int unaided; /* without */
} PuzzleBest;

PuzzleBest puzzle_best(const PuzzleName *name);
bool puzzle_note_solved(const PuzzleName *name, int turns, bool hinted, Error *error);
