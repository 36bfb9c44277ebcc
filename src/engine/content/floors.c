#include "engine/content/floors.h"

#include "base/number.h"

// clang-format off
static const FloorPlan plans[FLOOR_COUNT] = {
    {.title = "The Upper Gallery", .theme = THEME_GALLERIES, .monsters = 6, .carried_rations = 4,
     .loose_rations = 1, .ration_food = 32, .bag_items = 2, .gold_piles = 2, .set_pieces = 1,
     .first_note = 0, .notes = 1},
    {.title = "The Pillared Landing", .theme = THEME_GALLERIES, .monsters = 8, .carried_rations = 6,
     .loose_rations = 1, .ration_food = 32, .bag_items = 2, .gold_piles = 3, .springs = 1,
     .set_pieces = 1, .first_note = 1, .notes = 2, .shrine = true},
    {.title = "The Gate", .theme = THEME_GALLERIES, .monsters = 8, .carried_rations = 6,
     .ration_food = 32, .bag_items = 2, .potions = 1, .gold_piles = 3, .set_pieces = 1,
     .first_note = 3, .notes = 1, .guarded = true, .guardian = MONSTER_GATEWARDEN},
    {.title = "The Broken Shaft", .theme = THEME_ROOTS, .monsters = 11, .carried_rations = 7,
     .ration_food = 32, .bag_items = 2, .gold_piles = 3, .springs = 1, .set_pieces = 1,
     .first_note = 4, .notes = 1},
    {.title = "The Tangle", .theme = THEME_ROOTS, .monsters = 12, .carried_rations = 7,
     .ration_food = 32, .bag_items = 2, .gold_piles = 3, .set_pieces = 2, .first_note = 5,
     .notes = 2, .shrine = true},
    {.title = "The Banyan's Heart", .theme = THEME_ROOTS, .monsters = 11, .carried_rations = 7,
     .ration_food = 32, .bag_items = 2, .potions = 1, .gold_piles = 3, .set_pieces = 1,
     .first_note = 7, .notes = 1, .guarded = true, .guardian = MONSTER_ROOT_MOTHER},
    {.title = "The Shallows", .theme = THEME_CISTERN, .monsters = 14, .carried_rations = 8,
     .ration_food = 33, .bag_items = 2, .gold_piles = 3, .set_pieces = 1, .first_note = 8,
     .notes = 1},
    {.title = "The Hall of Bells", .theme = THEME_CISTERN, .monsters = 15, .carried_rations = 8,
     .ration_food = 33, .bag_items = 2, .gold_piles = 3, .springs = 1, .set_pieces = 2,
     .first_note = 9, .notes = 2, .shrine = true},
    {.title = "The Sluice", .theme = THEME_CISTERN, .monsters = 12, .carried_rations = 8,
     .ration_food = 33, .bag_items = 2, .gold_piles = 2, .set_pieces = 1, .first_note = 11,
     .notes = 1, .guarded = true, .guardian = MONSTER_MAKARA},
};
// clang-format on

typedef struct {
    Outfit outfit;
    int more_ration_food;
    int more_monsters;
} Challenge;

static const Challenge challenges[DIFFICULTY_COUNT] = {
    [DIFFICULTY_EASY] = {.outfit = {.health = 26,
                                    .attack = 5,
                                    .potions = 2,
                                    .food = 200,
                                    .max_food = 300,
                                    .stairs_healing = 4},
                         .more_ration_food = 4},
    [DIFFICULTY_NORMAL] =
        {
            .outfit = {.health = 20,
                       .attack = 5,
                       .potions = 1,
                       .food = 160,
                       .max_food = 260,
                       .stairs_healing = 0},
        },
    [DIFFICULTY_HARD] = {.outfit = {.health = 16,
                                    .attack = 5,
                                    .potions = 1,
                                    .food = 150,
                                    .max_food = 220,
                                    .stairs_healing = 0},
                         .more_ration_food = -2,
                         .more_monsters = 1},
};

FloorPlan floor_plan(int depth, Difficulty difficulty) {
    FloorPlan plan = plans[clamp(depth, 1, FLOOR_COUNT) - 1];
    plan.ration_food += challenges[difficulty].more_ration_food;
    plan.monsters += challenges[difficulty].more_monsters;
    return plan;
}

Outfit expedition_outfit(Difficulty difficulty) {
    return challenges[difficulty].outfit;
}
