/* A puzzle: one drawn floor by the Deep Well's rules, with nothing hidden and nothing left to luck.
 */
#include "engine/campaigns/campaign.h"

static const FloorPlan drawn_floor = {.place = {.depth = 1}};

/* The hero holds only what the file gives, at any difficulty. */
#define PUZZLE                                                                                     \
    {                                                                                              \
        {.health = 18, .max_health = 18, .attack = 4, .food = 99, .max_food = 99}, .rules = {      \
            DEEP_RULES,                                                                            \
            .no_luck = true,                                                                       \
            .fixed_dice = true,                                                                    \
            .all_shown = true                                                                      \
        }                                                                                          \
    }

static const Challenge challenges[DIFFICULTY_COUNT] = {PUZZLE, PUZZLE, PUZZLE};

const Campaign puzzle_campaign = {&drawn_floor, 1, challenges, &village_story,
                                  .edition = DEEP_EDITION};
