/* A blessing is one effect, when → then, from two short tables. */
#pragma once

#include "engine/content/effects.h"

enum {
    FIRST_BLESSING_WHEN = WHEN_DODGING,
    FIRST_BLESSING_THEN = THEN_FEED,
    BLESSING_WHENS = WHEN_COUNT - FIRST_BLESSING_WHEN,
    BLESSING_THENS = THEN_COUNT - FIRST_BLESSING_THEN,
    MOST_BLESSINGS = 5,
};

/* Its halves count from the first that a blessing can have. */
typedef struct {
    int when, then;
    int strength;
    int firings; /* on this floor; counted only where they have a limit */
} Blessing;

/* In files and JSON, and in their icons' names. */
extern const char *const blessing_when_names[BLESSING_WHENS];
extern const char *const blessing_then_names[BLESSING_THENS];

static inline Effect blessing_effect(Blessing blessing) {
    return (Effect){(When)(FIRST_BLESSING_WHEN + blessing.when), FACT_ANY,
                    (Then)(FIRST_BLESSING_THEN + blessing.then), blessing.strength};
}

static inline bool blessing_is_same_pair(Blessing a, Blessing b) {
    return a.when == b.when && a.then == b.then;
}

/* At its own strength, which is 0 for a pair that is useless, harmful or endless. */
Blessing blessing_of(When when, Then then);
/* Each pair in turn, from 0 to BLESSING_WHENS x BLESSING_THENS. */
Blessing blessing_numbered(int number);
/* No stronger, where strength makes no difference. */
Blessing blessing_deepened(Blessing blessing);
/* How often it can fire on one floor; 0 for no limit. With these, no loop yields anything. */
int blessing_limit(Then then);
/* Whether what `first` does can set off `second`, or make more of it. */
bool blessing_leads_to(Blessing first, Blessing second);
