/* The switches and numbers that differ between games of one mode. All zeros is a normal game of
 * 1.0. Every field is an int, since a World is hashed as bytes. */
#pragma once

#include "engine/content/names.h"
#include "engine/content/vows.h"

#include <stdbool.h>

typedef struct {
    Extras extras;
    int enemies_hidden; /* Cavern: they look like floor, as traps do */
    int stairs_healing; /* health regained on reaching each new floor */
    int ration_percent; /* Cavern: of the food that its size calls for, gained in each new one */
    int denied;         /* a bit for each Denial */
    int stairs_spare_starving; /* the last food may be spent on them */
    int every_kill_counts;     /* for what answers a kill, and not only a blow's or a blast's */
    int web_pins;              /* any blow lands on a monster that web holds */
    int monsters_blunder;      /* a lunge, a charge or a step can end in a pit */
    int rousing_steps;         /* one that gives chase rouses those within so many steps of it */
    int tools_refill;          /* at each stairs, and an empty one is kept */
    int keen_tools;            /* the fire flask, caltrops and pickaxe do more */
    int no_luck;               /* a blow that could miss does */
    int fixed_dice;            /* monsters that choose at random choose alike in like positions */
    int all_shown;             /* the View has the whole floor; the rules' own sight is unchanged */
    Vows vows;
} Ruleset;

static inline bool rules_have(const Ruleset *rules, Extra extra) {
    return extras_have(rules->extras, extra);
}

static inline bool rules_deny(const Ruleset *rules, Denial denial) {
    return (rules->denied & 1 << denial) != 0;
}
