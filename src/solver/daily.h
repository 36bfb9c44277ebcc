/* The puzzle of the day, which is mined from the date and so is the same on every platform. */
#pragma once

#include <stdint.h>

enum { DAILY_TEXT_SIZE = 2048 };

/* Writes it as a level file. A date is a number such as 20300131. */
void daily_puzzle_write(uint64_t date, char text[DAILY_TEXT_SIZE]);
