/* How long the daily puzzle takes to mine, in processor time, on each day of three years. */
#include "base/array.h"
#include "solver/daily.h"

#include <stdio.h>
#include <time.h>

enum { FIRST_YEAR = 2027, YEARS = 3, DAYS = YEARS * 12 * 31 };

static int compare(const void *a, const void *b) {
    double first = *(const double *)a, second = *(const double *)b;
    return (first > second) - (first < second);
}

int main(void) {
    static double milliseconds[DAYS];
    int reserves = 0;
    for (int day = 0; day < DAYS; day++) {
        int date =
            (FIRST_YEAR + day / (12 * 31)) * 10000 + (day / 31 % 12 + 1) * 100 + day % 31 + 1;
        char text[DAILY_TEXT_SIZE];
        clock_t began = clock();
        if (!daily_puzzle_mine((uint64_t)date, text)) {
            daily_puzzle_reserve((uint64_t)date, text);
            reserves++;
        }
        milliseconds[day] = 1000.0 * (double)(clock() - began) / CLOCKS_PER_SEC;
    }
    qsort(milliseconds, DAYS, sizeof *milliseconds, compare);
    printf(
        "%d dates: median %.0f ms, 95th percentile %.0f ms, worst %.0f ms; %d from the reserve\n",
        DAYS, milliseconds[DAYS / 2], milliseconds[DAYS * 95 / 100], milliseconds[DAYS - 1],
        reserves);
    return 0;
}
