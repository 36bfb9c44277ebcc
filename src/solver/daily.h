/* The puzzle of the day, which is mined from the date and so is the same on every platform. */
#pragma once

#include <stdbool.h>
#include <stdint.h>

enum { DAILY_TEXT_SIZE = 2048 };

/* Writes it as a level file, in a fraction of a second. A date is a number such as 20300131, and
 * need not be in the calendar. */
void daily_puzzle_write(uint64_t date, char text[DAILY_TEXT_SIZE]);

/* Its two halves. The first mines for a fixed number of turns, and on rare dates finds nothing. */
bool daily_puzzle_mine(uint64_t date, char text[DAILY_TEXT_SIZE]);
/* The second gives that date one of a few puzzles whose seeds are known to yield at once. */
void daily_puzzle_reserve(uint64_t date, char text[DAILY_TEXT_SIZE]);
