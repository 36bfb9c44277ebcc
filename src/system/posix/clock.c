#include "system/clock.h"

struct timespec clock_now(void) {
    struct timespec now;
    clock_gettime(CLOCK_REALTIME, &now);
    return now;
}

double clock_steady_seconds(void) {
    struct timespec now;
    clock_gettime(CLOCK_MONOTONIC, &now);
    return (double)now.tv_sec + (double)now.tv_nsec / 1e9;
}

void clock_sleep(int milliseconds) {
    nanosleep(&(struct timespec){milliseconds / 1000, milliseconds % 1000 * 1000000L}, NULL);
}

bool clock_local_date(time_t when, struct tm *date) {
    return localtime_r(&when, date) != NULL;
}

bool clock_utc_date(time_t when, struct tm *date) {
    return gmtime_r(&when, date) != NULL;
}
