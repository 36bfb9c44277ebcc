/* The Deep Well. Raise its edition when a change here, or to its rules, is released. */
#include "engine/campaigns/campaign.h"

// clang-format off
static const Find finds[] = {
    {ITEM_HAMMER, 1}, {ITEM_DAGGER, 1}, {ITEM_SICKLE, 2},
    {ITEM_FLAIL, 4}, {ITEM_STAFF, 1}, {ITEM_TRIDENT, 1}, {ITEM_BRAND, 3}, {ITEM_CUDGEL, 1},
    {ITEM_CLEAVER, 1},
    {ITEM_BUCKLER, 1}, {ITEM_BOOTS, 1}, {ITEM_WADERS, 2},
    {ITEM_ASH_CLOAK, 2}, {ITEM_TURTLE_SHELL, 1}, {ITEM_QUILT, 5}, {ITEM_IRON_SANDALS, 1},
    {ITEM_EEL_SKIN, 2},
    {ITEM_LOADED_DIE, 3}, {ITEM_RICE_BOWL, 2}, {ITEM_LEECH_TOOTH, 5}, {ITEM_LOTUS, 5},
    {ITEM_ANKLE_BELLS, 2}, {ITEM_SATCHEL, 2}, {ITEM_PURSE, 1}, {ITEM_TULSI, 2},
    {ITEM_CHILLIES, 1}, {ITEM_SPURS, 2},
    {ITEM_BOMB, 1}, {ITEM_LURE, 1}, {ITEM_MIRROR, 1}, {ITEM_FIRE_FLASK, 1}, {ITEM_SLEEP_POWDER, 2},
    {ITEM_GRAPPLE, 1}, {ITEM_CALTROPS, 1}, {ITEM_PICKAXE, 1}, {ITEM_CONCH, 2}, {ITEM_BOAT_HOOK, 1},
    {ITEM_WATERSKIN, 1}, {ITEM_NET, 1}, {ITEM_SLING, 1}, {ITEM_WINDLASS, 2}, {ITEM_RATTLE, 2},
    {ITEM_EEL_JAR, 3}, {ITEM_HOURGLASS, 3}, {ITEM_PARASOL, 2},
};
static const Loot loot = {.finds = finds, .count = COUNT_OF(finds)};

#define IN(THEME, name) .generator = GENERATOR_TERRACES, .theme = THEME_##THEME, \
    .region = &name##_region, .loot = &loot, .ration_food = 44
#define FORK(branch) .exit_count = 1, .exits = {branch}, .forks = true
#define LAST_OF_ACT .exit_count = 2, .exits = {0, 1}, .guarded = true
#define LAST_OF_ALL .exit_count = 1, .guarded = true
#define NOTE(number) .first_note = (number), .notes = 1

#define HARDIER(health, attack) .more_health_percent = (health), .more_attack = (attack)
#define CAST(met, fresh, share) .known = (met), .newcomers = (fresh), .heft = (share)
#define ACT(bonus, rations) .weapon_bonus = (bonus), .carried_rations = (rations), \
    .bag_items = 1, .gold_piles = 3, .high_water_percent = 30

/* What the two regions of an act have in common, floor by floor. */
#define FLOOR_2  ACT(0, 5), CAST(0, 3, 6), HARDIER(60, 1), .feature = FEATURE_ALTAR
#define FLOOR_3  ACT(0, 5), CAST(3, 2, 7), HARDIER(70, 1)
#define FLOOR_4  ACT(0, 4), CAST(5, 1, 7), HARDIER(65, 2)
#define FLOOR_5  ACT(1, 5), CAST(0, 3, 7), HARDIER(90, 2), .feature = FEATURE_ALTAR
#define FLOOR_6  ACT(1, 5), CAST(3, 2, 8), HARDIER(105, 2)
#define FLOOR_7  ACT(1, 5), CAST(5, 2, 8), HARDIER(115, 2)
#define FLOOR_8  ACT(1, 5), CAST(7, 0, 7), HARDIER(90, 3)
/* The cistern's cast is the fiercer, and its water costs food, so it is eased. */
#define FLOOR_9(ease)  ACT(2, 5 + (ease)), CAST(0, 3, 8), HARDIER(125, 2 - (ease)), \
    .feature = FEATURE_ALTAR
#define FLOOR_10(ease) ACT(2, 5 + (ease)), CAST(3, 2, 9), HARDIER(140, 3 - (ease))
#define FLOOR_11(ease) ACT(2, 5 + (ease)), CAST(5, 2, 9), HARDIER(150, 3 - (ease))
#define FLOOR_12(ease) ACT(2, 4 + (ease)), CAST(7, 0, 8), HARDIER(110, 4 - (ease))
#define CLIMB(met, period) IN(SHAFT, climb), CAST(met, 1, 4), HARDIER(0, 2), \
    .carried_rations = 2, .tide_period = (period)

static const FloorPlan floors[] = {
    {.place = {.depth = 1}, .title = "The Second Stair", IN(SHAFT, shaft), CAST(0, 2, 5),
     .carried_rations = 3, .bag_items = 1, .gold_piles = 1, .feature = FEATURE_ALTAR,
     .exit_count = 2, .exits = {0, 1}},

    {.place = {.depth = 2, .branch = 0}, .title = "The Washing Steps", IN(GALLERIES, galleries),
     FLOOR_2, FORK(0), NOTE(0)},
    {.place = {.depth = 3, .branch = 0}, .title = "The Long Ghat", IN(GALLERIES, galleries),
     FLOOR_3, FORK(0), NOTE(1)},
    {.place = {.depth = 4, .branch = 0}, .title = "The Lower Gate", IN(GALLERIES, galleries),
     FLOOR_4, LAST_OF_ACT},

    {.place = {.depth = 2, .branch = 1}, .title = "The Threshing Floor", IN(GRANARY, granary),
     FLOOR_2, FORK(1), NOTE(2)},
    {.place = {.depth = 3, .branch = 1}, .title = "The Tithe Barns", IN(GRANARY, granary),
     FLOOR_3, FORK(1), NOTE(3)},
    {.place = {.depth = 4, .branch = 1}, .title = "The Mill", IN(GRANARY, granary),
     FLOOR_4, LAST_OF_ACT},

    {.place = {.depth = 5, .branch = 0}, .title = "The Green Stair", IN(ROOTS, roots),
     FLOOR_5, FORK(0), NOTE(4)},
    {.place = {.depth = 6, .branch = 0}, .title = "The Seep", IN(ROOTS, roots),
     FLOOR_6, FORK(0), NOTE(5)},
    {.place = {.depth = 7, .branch = 0}, .title = "The Knotted Pools", IN(ROOTS, roots),
     FLOOR_7, FORK(0)},
    {.place = {.depth = 8, .branch = 0}, .title = "The Taproot", IN(ROOTS, roots),
     FLOOR_8, LAST_OF_ACT},

    {.place = {.depth = 5, .branch = 1}, .title = "The Porch of Shoes", IN(TEMPLE, temple),
     FLOOR_5, FORK(1), NOTE(6)},
    {.place = {.depth = 6, .branch = 1}, .title = "The Court of Mirrors", IN(TEMPLE, temple),
     FLOOR_6, FORK(1), NOTE(7)},
    {.place = {.depth = 7, .branch = 1}, .title = "The Hall of Drums", IN(TEMPLE, temple),
     FLOOR_7, FORK(1)},
    {.place = {.depth = 8, .branch = 1}, .title = "The Great Bell", IN(TEMPLE, temple),
     FLOOR_8, LAST_OF_ACT},

    {.place = {.depth = 9, .branch = 0}, .title = "The Tide Marks", IN(CISTERN, cistern),
     FLOOR_9(1), FORK(0), NOTE(8)},
    {.place = {.depth = 10, .branch = 0}, .title = "The Sunken Court", IN(CISTERN, cistern),
     FLOOR_10(1), FORK(0), NOTE(9)},
    {.place = {.depth = 11, .branch = 0}, .title = "The Hundred Pillars", IN(CISTERN, cistern),
     FLOOR_11(1), FORK(0)},
    {.place = {.depth = 12, .branch = 0}, .title = "The Last Sluice", IN(CISTERN, cistern),
     FLOOR_12(1), LAST_OF_ALL},

    {.place = {.depth = 9, .branch = 1}, .title = "The Salt Pans", IN(KILNS, kilns),
     FLOOR_9(0), FORK(1), NOTE(10)},
    {.place = {.depth = 10, .branch = 1}, .title = "The Drying Yards", IN(KILNS, kilns),
     FLOOR_10(0), FORK(1), NOTE(11)},
    {.place = {.depth = 11, .branch = 1}, .title = "The Long Firing", IN(KILNS, kilns),
     FLOOR_11(0), FORK(1)},
    {.place = {.depth = 12, .branch = 1}, .title = "The Furnace Door", IN(KILNS, kilns),
     FLOOR_12(0), LAST_OF_ALL},

    {.place = {.depth = 13}, .title = "The Source", IN(CAVERN, spring), HARDIER(80, 4),
     .weapon_bonus = 2, .feature = FEATURE_MARKET, LAST_OF_ALL},
    {.place = {.depth = 14}, .title = "The Wet Stair", CLIMB(0, 10), .exit_count = 1},
    {.place = {.depth = 15}, .title = "The Loud Stair", CLIMB(1, 9), .exit_count = 1},
    {.place = {.depth = 16}, .title = "The Last Flight", CLIMB(2, 8)},
};

static const Challenge challenges[DIFFICULTY_COUNT] = {
    [DIFFICULTY_EASY] = {
        {.health = 26, .max_health = 26, .attack = 4, .potions = 2, .food = 220, .max_food = 300},
        {DEEP_RULES, .stairs_healing = 4}, .more_ration_food = 4},
    [DIFFICULTY_NORMAL] = {
        {.health = 18, .max_health = 18, .attack = 4, .potions = 1, .food = 130, .max_food = 260},
        .rules = {DEEP_RULES}},
    [DIFFICULTY_HARD] = {
        {.health = 16, .max_health = 16, .attack = 4, .potions = 1, .food = 120, .max_food = 240},
        {DEEP_RULES}, .more_ration_food = -3},
};
// clang-format on

const Campaign deep_well = {floors, COUNT_OF(floors), challenges, &deep_story,
                            .edition = DEEP_EDITION};

/* A level file's map takes the place of this floor. */
static const FloorPlan drawn_floor = {.place = {.depth = 1}};
const Campaign drawn_deep_well = {&drawn_floor, 1, challenges, &village_story, DEEP_EDITION, true};
