#include "ui/shell/swipe.h"

#include <math.h>

enum { FRAME_MS = 16, SAMPLE_MS = 24, RESTED_MS = 80, SLOWING_MS = 300 };

/* In units a millisecond. A tap on a list that is almost still is meant for its row. */
static const float least_speed = 0.03F, stopping_speed = 0.15F;

/* False at either end. */
static bool travel(Swipe *swipe, float units) {
    swipe->owed += units;
    int whole = (int)swipe->owed;
    int wanted = swipe->scroll->first + whole;
    swipe->owed -= (float)whole;
    scroll_by(swipe->scroll, whole);
    return swipe->scroll->first == wanted;
}

/* Events come in bursts, so the speed is taken over several. */
static void follow(Swipe *swipe, uint32_t now, float units) {
    travel(swipe, units);
    swipe->travelled += units;
    swipe->moved_at = now;
    if (now - swipe->timed_at < SAMPLE_MS)
        return;
    swipe->speed = swipe->travelled / (float)(now - swipe->timed_at);
    swipe->travelled = 0;
    swipe->timed_at = now;
}

static void drag(Swipe *swipe, const Shell *shell, Pointer pointer) {
    if (!pointer.ends) {
        follow(swipe, shell->now, (float)-pointer.moved.y / (float)painter_scale(shell->painter));
        return;
    }
    swipe->coasting = shell->now - swipe->moved_at < RESTED_MS && !shell->settings.reduced_motion;
    swipe->moved_at = shell->now;
}

bool swipe_point(Swipe *swipe, const Shell *shell, Pointer pointer, Scroll *one, Scroll *other) {
    if (pointer.kind != POINTER_DRAG) {
        bool was_fast = swipe->coasting && fabsf(swipe->speed) > stopping_speed;
        swipe->coasting = false;
        return was_fast || pointer.kind == POINTER_PINCH;
    }
    if (pointer.begins) {
        Point start = painter_to_units(shell->painter, pointer.start);
        *swipe = (Swipe){.timed_at = shell->now};
        if (rect_contains(one->area, start))
            swipe->scroll = one;
        else if (other && rect_contains(other->area, start))
            swipe->scroll = other;
    }
    if (swipe->scroll)
        drag(swipe, shell, pointer);
    return true;
}

int swipe_advance(Swipe *swipe, Shell *shell) {
    swipe->coasting &= fabsf(swipe->speed) > least_speed;
    if (!swipe->coasting)
        return NEVER;
    int delay = shell_delay_until(shell, swipe->moved_at + FRAME_MS);
    if (delay > 0)
        return delay;
    float kept = expf(-(float)(shell->now - swipe->moved_at) / SLOWING_MS);
    swipe->coasting = travel(swipe, swipe->speed * SLOWING_MS * (1 - kept));
    swipe->speed *= kept;
    swipe->moved_at = shell->now;
    shell->stale = true;
    return FRAME_MS;
}
