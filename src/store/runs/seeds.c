#include "store/runs/seeds.h"

#include "engine/grid/rng.h"
#include "system/clock.h"
#include "system/process.h"

uint64_t fresh_seed(void) {
    struct timespec now = clock_now();
    uint64_t nanoseconds = (uint64_t)now.tv_sec * 1000000000U + (uint64_t)now.tv_nsec;
    Rng rng = rng_stream(nanoseconds, STREAM_DICE, process_id());
    return (uint64_t)rng_range(&rng, 100000000, 999999999);
}

uint64_t daily_seed(time_t now) {
    struct tm day = {0};
    clock_utc_date(now, &day);
    int date = (day.tm_year + 1900) * 10000 + (day.tm_mon + 1) * 100 + day.tm_mday;
    return (uint64_t)date;
}

HeroKind daily_hero(uint64_t seed) {
    return (HeroKind)(HERO_ACROBAT + seed % (HERO_COUNT - HERO_ACROBAT));
}
