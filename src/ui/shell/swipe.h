/* Scrolling by finger: what is dragged follows it, and what is flicked coasts to a stop. A screen
 * has one swipe for all that it scrolls. */
#pragma once

#include "ui/shell/scroll.h"

typedef struct {
    Scroll *scroll; /* in hand or coasting; or NULL */
    bool coasting;
    float owed;  /* units of travel that are too few to show yet */
    float speed; /* in units a millisecond */
    uint32_t moved_at;
    uint32_t timed_at; /* when the speed was last measured */
    float travelled;   /* since then */
} Swipe;

/* A drag takes whichever of the scrolls it began on; they must outlive the swipe, and `other` may
 * be NULL. True for every drag and pinch, and for a tap that only stopped the coasting. */
bool swipe_point(Swipe *swipe, const Shell *shell, Pointer pointer, Scroll *one, Scroll *other);
/* Returns how long it can be left alone. */
int swipe_advance(Swipe *swipe, Shell *shell);
