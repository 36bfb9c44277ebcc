#include "ui/screens/shared/pace.h"

#include "base/number.h"

static const struct {
    const char *name;
    uint32_t step_ms;
} speeds[] = {{"×¼", 800}, {"×½", 400}, {"×1", 200}, {"×2", 100}, {"×5", 40}, {"×20", 10}};

enum { USUAL = 2 };

bool pace_press(Pace *pace, Action action) {
    int change = (action == ACTION_FASTER) - (action == ACTION_SLOWER);
    pace->speed = clamp(USUAL + pace->speed + change, 0, COUNT_OF(speeds) - 1) - USUAL;
    if (action == ACTION_PAUSE)
        pace->paused = !pace->paused;
    return change != 0 || action == ACTION_PAUSE;
}

int pace_delay(const Pace *pace, const Shell *shell) {
    if (pace->paused)
        return NEVER;
    return shell_delay_until(shell, pace->stepped_at + speeds[USUAL + pace->speed].step_ms);
}

const char *pace_name(const Pace *pace) {
    return pace->paused ? "paused" : speeds[USUAL + pace->speed].name;
}
