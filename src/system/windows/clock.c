#include "system/clock.h"

#include "system/windows/win32.h"

struct timespec clock_now(void) {
    FILETIME now;
    GetSystemTimePreciseAsFileTime(&now);
    return win32_time(now);
}

double clock_steady_seconds(void) {
    LARGE_INTEGER count;
    LARGE_INTEGER frequency;
    QueryPerformanceCounter(&count);
    QueryPerformanceFrequency(&frequency);
    return (double)count.QuadPart / (double)frequency.QuadPart;
}

void clock_sleep(int milliseconds) {
    Sleep((DWORD)milliseconds);
}

bool clock_local_date(time_t when, struct tm *date) {
    return localtime_s(date, &when) == 0;
}

bool clock_utc_date(time_t when, struct tm *date) {
    return gmtime_s(date, &when) == 0;
}
