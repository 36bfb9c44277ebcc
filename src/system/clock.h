/* The time of day, the calendar, and a clock to measure with. */
#pragma once

#include <stdbool.h>
#include <time.h>

/* Since 1970. It may be set back. */
struct timespec clock_now(void);
/* From no particular moment. It only rises. */
double clock_steady_seconds(void);
void clock_sleep(int milliseconds);

/* False for a time that no calendar holds. */
bool clock_local_date(time_t when, struct tm *date);
bool clock_utc_date(time_t when, struct tm *date);
