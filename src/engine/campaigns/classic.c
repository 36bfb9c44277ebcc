/* Rooms, Cavern, and the five caverns of its `rooms` extra. */
#include "engine/campaigns/campaign.h"

#define ROOMS_OUTFIT                                                                               \
    { .health = 50, .max_health = 50, .attack = 5, .potions = 1 }

static const Challenge rooms_challenges[DIFFICULTY_COUNT] = {
    {.outfit = ROOMS_OUTFIT}, {.outfit = ROOMS_OUTFIT}, {.outfit = ROOMS_OUTFIT}};
static const FloorPlan rooms_floor = {.place = {.depth = 1}, .generator = GENERATOR_ROOMS};
const Campaign rooms_campaign = {&rooms_floor, 1, rooms_challenges, .story = NULL};

#define A_CAVERN .generator = GENERATOR_CAVERN, .theme = THEME_CAVERN

// clang-format off
static const Challenge cavern_challenges[DIFFICULTY_COUNT] = {
    [DIFFICULTY_EASY] = {{.health = 10, .crossing_percent = 100}, .rules = {.ration_percent = 80}},
    [DIFFICULTY_NORMAL] = {{.health = 10, .crossing_percent = 100}, .rules = {.ration_percent = 70}},
    [DIFFICULTY_HARD] = {{.health = 10, .crossing_percent = 55},
                         .rules = {.ration_percent = 60, .enemies_hidden = true}},
};

/* Odds are for normal, easy and hard. */
static const FloorPlan lone_cavern = {.place = {.depth = 1}, A_CAVERN, .notes = 5,
    .odds = {{20, 15, 15, 15, 15}, {20, 8, 22, 8, 27}, {40, 30, 4, 22, 4}}};

/* Five fights and more cannot be paid for out of ten health, so these hold more of it. */
static const FloorPlan caverns[] = {
    {.place = {.depth = 1}, .exit_count = 1, A_CAVERN, .title = "The Mouth", .notes = 1,
     .odds = {{24, 5, 44, 6, 13}, {24, 3, 46, 4, 15}, {28, 4, 40, 8, 10}}},
    {.place = {.depth = 2}, .exit_count = 1, A_CAVERN, .title = "The Crawl", .notes = 1,
     .odds = {{24, 6, 43, 7, 12}, {24, 4, 45, 5, 15}, {28, 5, 39, 9, 9}}},
    {.place = {.depth = 3}, .exit_count = 1, A_CAVERN, .title = "The Dripping Hall", .notes = 1,
     .odds = {{24, 7, 42, 8, 11}, {24, 5, 44, 6, 14}, {28, 6, 38, 10, 8}}},
    {.place = {.depth = 4}, .exit_count = 1, A_CAVERN, .title = "The Warren", .notes = 1,
     .odds = {{24, 8, 41, 9, 10}, {24, 6, 43, 7, 14}, {28, 7, 37, 11, 7}}},
    {.place = {.depth = 5}, A_CAVERN, .title = "The Far Side", .notes = 1,
     .odds = {{24, 10, 40, 10, 9}, {24, 7, 42, 8, 13}, {28, 8, 36, 12, 6}}},
};
// clang-format on

const Campaign one_cavern = {&lone_cavern, 1, cavern_challenges, .story = &cavern_story};
const Campaign five_caverns = {caverns, COUNT_OF(caverns), cavern_challenges,
                               .story = &cavern_story};
