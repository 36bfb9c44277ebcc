/* What a bot wants, and so how it values a position. Lower is better. This is all that a bot adds
 * to the real rules. */
#pragma once

#include "bot/expedition/situation.h"
#include "bot/expedition/surroundings.h"

enum { MOST_APPRAISED = 16 };

typedef struct {
    int gamble_price;
    bool wanted;     /* dead */
    bool in_the_way; /* so that even a bot that shuns fights may strike it */
    int load_worth;  /* of what it carries */
} Regard;

typedef struct {
    const Situation *now;
    const Surroundings *near;
    Point waypoint; /* on the map */
    Stakes stakes;
    int scruple; /* added to the price of each gamble */
    int bag_worth;
    int water_prices[HIGHEST_FLOOD + 1]; /* of each level, beyond what the search sees */
    int first_newborn;                   /* the index of the first monster that is not there yet */
    Regard regards[MOST_APPRAISED];      /* by the monster's index in the world */
} Appraisal;

/* `waypoint` lies some steps along the errand's way. It starts the mind's search afresh. */
Appraisal appraisal_begin(const Situation *now, const Surroundings *near, Point waypoint);

/* Of all that the hero has lost since the search began, less what was gained. */
int appraise_hero(const Appraisal *appraisal, const World *world);
/* Of the way still to go. */
int appraise_way(const Appraisal *appraisal, const World *world);
/* Of the monsters still to be dealt with. */
int appraise_foes(const Appraisal *appraisal, const World *world);
/* Of ending a line of play there, where trouble may only have been put off. */
int appraise_threats(const World *world);
/* Of standing where no one step leads out of a wide blow. It steers the search before that falls.
 */
int appraise_snare(const Appraisal *appraisal, const World *world);
/* Of the rolls that may be lost, as in `lost`, before a blow from `before` lands on `target`. */
int appraise_gamble(const Appraisal *appraisal, const World *before, const World *lost,
                    const Monster *target);
/* Of what the bot knows about its next turn, beyond what the imagined world does. */
int appraise_first_turn(const Appraisal *appraisal, Command command, const World *after);

bool appraisal_is_met(const Appraisal *appraisal, const World *world);
/* Whether the bot's temper lets it do that. */
bool appraisal_allows(const Appraisal *appraisal, const World *world, Command command);
