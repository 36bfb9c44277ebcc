/* Passive effects as rows: when something happens, if a fact holds of it, then an action follows,
 * with a strength. A rule names its occasion, and knows nothing of what may answer it. Descriptions
 * are made from the same rows (engine/words/effects.h). */
#pragma once

#include <stdbool.h>

typedef enum {
    WHEN_NEVER,

    /* These put a number to the effects, through hero_adjust. */
    WHEN_HARMED,    /* the health that would be lost, before armour */
    WHEN_ROLL_LOST, /* the strength of the answering blow, before armour */
    WHEN_ROLLING,   /* the roll of a blow from the front */
    WHEN_WADING,    /* the extra food */
    WHEN_WEBBED,    /* the turns that web holds the hero */
    WHEN_EATING,    /* a ration's food */
    WHEN_WAKING,    /* the steps within which a sleeper wakes */
    WHEN_NOTICED,   /* the steps within which a hunter gives chase */
    WHEN_LISTENING, /* the steps within which monsters show through walls */
    WHEN_PAYING,    /* the food for the hero's move */
    WHEN_DISPLACED, /* the cells that a monster would move the hero */
    WHEN_REFILLING, /* the uses that stairs give a tool */

    /* These are answered by deeds, through effects_fire. */
    WHEN_STRIKING,
    WHEN_WOUNDING,
    WHEN_ARRIVING,
    WHEN_STRUCK,
    WHEN_KILLING,
    WHEN_WEAPON_KILLS,
    WHEN_DYING,

    /* And these are the ones that blessings answer. */
    WHEN_DODGING,
    WHEN_FLANKING,
    WHEN_SLAYING,
    WHEN_CROSSFIRE,
    WHEN_DRIVING,
    WHEN_WAITING,
    WHEN_MOVING,
    WHEN_HURT,
    WHEN_ENTERING_WATER,
    WHEN_BURNING,
    WHEN_FED,
    WHEN_USING_TOOL,

    WHEN_COUNT
} When;

/* What an effect may ask of an occasion. */
typedef enum {
    FACT_ANY,
    FACT_SHOT,
    FACT_BLAST,
    FACT_FIRE,
    FACT_SPIKES,
    FACT_ADJACENT,    /* the monster is on the next cell */
    FACT_LADEN,       /* it carries something */
    FACT_FACING_AWAY, /* from the hero */
    FACT_WET,         /* it stands in water */
    FACT_FAILING,     /* it has FAILING_HEALTH or less */
    FACT_COUNT
} Fact;

enum { FAILING_HEALTH = 3 };

typedef enum {
    THEN_PREVENT, /* the number becomes 0 */
    THEN_ADD,
    THEN_LIMIT,
    THEN_PARRY, /* it is halved, in place of armour and not as well */

    THEN_HEAL,
    THEN_TIRE, /* the hero loses food */
    THEN_ENRICH,
    THEN_HURT_MONSTER,
    THEN_REVIVE, /* and the item is spent */

    /* A blessing may end in any of these. */
    THEN_FEED,
    THEN_GUARD,
    THEN_MIGHT,
    THEN_SURE,
    THEN_FREE,
    THEN_STUN,
    THEN_TURN,
    THEN_SHOVE,
    THEN_WEB,
    THEN_BURN,
    THEN_FLOOD,
    THEN_SHOCK,
    THEN_SPIKES,
    THEN_RECHARGE,

    THEN_COUNT
} Then;

typedef struct {
    When when;
    Fact only_if;
    Then then;
    int strength;
} Effect;

typedef struct {
    When when;
    unsigned facts; /* a bit for each that holds */
} Occasion;

static inline unsigned fact_if(Fact fact, bool holds) {
    return (unsigned)holds << fact;
}

static inline bool effect_answers(const Effect *effect, Occasion occasion) {
    return effect->when == occasion.when &&
           (effect->only_if == FACT_ANY || (occasion.facts & fact_if(effect->only_if, true)));
}
