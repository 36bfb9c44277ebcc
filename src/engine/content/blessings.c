#include "engine/content/blessings.h"

const char *const blessing_when_names[BLESSING_WHENS] = {"dodge", "flank",   "kill", "crossfire",
                                                         "drive", "wait",    "move", "hurt",
                                                         "water", "burning", "eat",  "tool"};
const char *const blessing_then_names[BLESSING_THENS] = {
    "feed",  "guard", "might", "sure",  "free",  "stun",   "turn",
    "shove", "web",   "burn",  "flood", "shock", "spikes", "recharge"};

/* The rarer the when, the stronger the then. */
// clang-format off
static const int strengths[BLESSING_WHENS][BLESSING_THENS] = {
    /*               feed guard might sure free stun turn shove web burn flood shock spikes recharge */
    /* dodge     */ { 2,   1,    2,    1,   1,   1,   1,   1,    1,  1,   1,    1,    1,     0},
    /* flank     */ { 2,   1,    1,    1,   1,   2,   1,   1,    1,  1,   1,    1,    0,     0},
    /* kill      */ { 3,   2,    3,    1,   1,   2,   1,   2,    1,  1,   1,    3,    0,     1},
    /* crossfire */ { 4,   3,    4,    2,   1,   2,   1,   2,    1,  1,   1,    3,    0,     1},
    /* drive     */ { 4,   3,    4,    2,   1,   2,   1,   0,    1,  1,   1,    3,    0,     1},
    /* wait      */ { 0,   4,    6,    2,   0,   1,   1,   2,    1,  1,   1,    3,    0,     0},
    /* move      */ { 0,   2,    2,    1,   0,   2,   0,   0,    1,  1,   1,    2,    1,     0},
    /* hurt      */ { 6,   4,    8,    2,   1,   3,   1,   2,    1,  1,   1,    5,    0,     0},
    /* water     */ { 0,   3,    5,    2,   1,   3,   1,   2,    1,  1,   1,    3,    1,     0},
    /* burning   */ { 4,   3,    4,    2,   1,   2,   1,   2,    1,  0,   0,    3,    0,     1},
    /* eat       */ { 5,   3,    5,    2,   2,   3,   0,   0,    1,  1,   0,    4,    0,     1},
    /* tool      */ { 8,   5,    7,    3,   2,   4,   1,   3,    1,  1,   1,    6,    0,     0},
};
// clang-format on

#define BIT(which) (1U << (unsigned)(which))

static const struct {
    int deepening; /* what an altar adds to its strength */
    int limit;
    unsigned whens; /* that it can bring about */
    unsigned thens; /* that it makes stronger */
} thens[THEN_COUNT] = {
    [THEN_FEED] = {.deepening = 1, .limit = 8, .whens = BIT(WHEN_FED)},
    [THEN_GUARD] = {.deepening = 1},
    [THEN_MIGHT] = {.deepening = 2, .whens = BIT(WHEN_SLAYING)},
    [THEN_SURE] = {.deepening = 1, .whens = BIT(WHEN_SLAYING)},
    [THEN_FREE] = {.whens = BIT(WHEN_MOVING)}, /* two would pay for a throw there and back */
    [THEN_STUN] = {.deepening = 1, .whens = BIT(WHEN_FLANKING)},
    [THEN_TURN] = {.whens = BIT(WHEN_FLANKING) | BIT(WHEN_CROSSFIRE)},
    [THEN_SHOVE] = {.deepening = 1, .whens = BIT(WHEN_DRIVING)},
    [THEN_WEB] = {.whens = BIT(WHEN_FLANKING), .thens = BIT(THEN_BURN)},
    [THEN_BURN] = {.whens = BIT(WHEN_BURNING) | BIT(WHEN_SLAYING)},
    [THEN_FLOOD] = {.whens = BIT(WHEN_ENTERING_WATER), .thens = BIT(THEN_SHOCK)},
    [THEN_SHOCK] = {.deepening = 1, .whens = BIT(WHEN_SLAYING)},
    [THEN_SPIKES] = {.whens = BIT(WHEN_DRIVING)},
    [THEN_RECHARGE] = {.limit = 2, .whens = BIT(WHEN_USING_TOOL)},
};

_Static_assert(WHEN_COUNT <= 32 && THEN_COUNT <= 32, "each is a bit of an unsigned");

Blessing blessing_of(When when, Then then) {
    return blessing_numbered(((int)when - FIRST_BLESSING_WHEN) * BLESSING_THENS + (int)then -
                             FIRST_BLESSING_THEN);
}

Blessing blessing_numbered(int number) {
    int when = number / BLESSING_THENS;
    int then = number % BLESSING_THENS;
    return (Blessing){.when = when, .then = then, .strength = strengths[when][then]};
}

Blessing blessing_deepened(Blessing blessing) {
    blessing.strength += thens[blessing_effect(blessing).then].deepening;
    return blessing;
}

int blessing_limit(Then then) {
    return thens[then].limit;
}

bool blessing_leads_to(Blessing first, Blessing second) {
    Then cause = blessing_effect(first).then;
    Effect sequel = blessing_effect(second);
    return (thens[cause].whens & BIT(sequel.when)) || (thens[cause].thens & BIT(sequel.then));
}
