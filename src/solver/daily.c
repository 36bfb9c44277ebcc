#include "solver/daily.h"

#include "base/text.h"
#include "engine/levels/built_in.h"

void daily_puzzle_write(uint64_t date, char text[DAILY_TEXT_SIZE]) {
    text_copy(text, DAILY_TEXT_SIZE,
              built_in_puzzles.maps[date % (uint64_t)built_in_puzzles.count].text);
}
