/* The Deep Well. Raise its edition when a change here, or to its rules, is released. */
#include "engine/campaigns/campaign.h"

#define M(kind) MONSTER_##kind

// clang-format off
static const Encounter encounter_rows[] = {
    {{1, 1}, GROUND_PILLARS, 2, {M(RAT), M(RAT)}},
    {{1, 2}, GROUND_SPIKES,  2, {M(RAT), M(SNAKE)}},
    {{1, 2}, GROUND_BASIN,   2, {M(ZOMBIE), M(RAT)}},
    {{1, 3}, GROUND_PITS,    3, {M(ZOMBIE), M(BAT), M(RAT)}},
    {{1, 3}, GROUND_SPIKES,  3, {M(RAT), M(RAT), M(RAT)}},
    {{2, 4}, GROUND_BASIN,   3, {M(TROLL), M(ZOMBIE), M(RAT)}},
    {{2, 4}, GROUND_PILLARS, 3, {M(SENTINEL), M(RAT), M(SNAKE)}},
    {{2, 4}, GROUND_PITS,    3, {M(TROLL), M(RAT), M(RAT)}},
    {{2, 4}, GROUND_BASIN,   3, {M(AQUATOR), M(SNAKE), M(BAT)}},
    {{3, 4}, GROUND_PITS,    3, {M(RAM), M(ZOMBIE), M(RAT)}},
    {{3, 4}, GROUND_SPIKES,  3, {M(RAM), M(SENTINEL), M(SNAKE)}},
    {{3, 4}, GROUND_BASIN,   4, {M(TROLL), M(SNAKE), M(RAT), M(RAT)}},

    {{5, 6}, GROUND_REEDS,   3, {M(SPIDER), M(RAT), M(RAT)}},
    {{5, 7}, GROUND_BASIN,   3, {M(FROG), M(RAM), M(SNAKE)}},
    {{5, 7}, GROUND_PITS,    3, {M(SLIME), M(RAM), M(THIEF)}},
    {{5, 8}, GROUND_OIL,     3, {M(WISP), M(SLIME), M(ZOMBIE)}},
    {{5, 8}, GROUND_SPIKES,  4, {M(PUFFBALL), M(PUFFBALL), M(SPIDER), M(SNAKE)}},
    {{6, 8}, GROUND_BASIN,   3, {M(TROLL), M(SPIDER), M(RAM)}},
    {{6, 8}, GROUND_REEDS,   4, {M(SAPLING), M(FROG), M(WISP), M(THIEF)}},
    {{6, 8}, GROUND_PITS,    4, {M(FROG), M(FROG), M(RAM), M(PUFFBALL)}},
    {{7, 8}, GROUND_BASIN,   4, {M(SPIDER), M(SPIDER), M(TROLL), M(PUFFBALL)}},
    {{7, 8}, GROUND_OIL,     4, {M(SAPLING), M(SPIDER), M(WISP), M(RAM)}},

    {{9, 10},  GROUND_BASIN,   3, {M(EEL), M(CRAB), M(RAM)}},
    {{9, 11},  GROUND_PILLARS, 3, {M(KEEPER), M(SHADE), M(CRAB)}},
    {{9, 11},  GROUND_SPIKES,  4, {M(RINGER), M(CRAB), M(FROG), M(SENTINEL)}},
    {{9, 12},  GROUND_BASIN,   4, {M(KEEPER), M(TROLL), M(RAM), M(SPIDER)}},
    {{9, 12},  GROUND_PITS,    4, {M(SHADE), M(KEEPER), M(RAM), M(THIEF)}},
    {{10, 12}, GROUND_BASIN,   4, {M(EEL), M(EEL), M(KEEPER), M(SENTINEL)}},
    {{10, 12}, GROUND_PILLARS, 4, {M(CRAB), M(SLIME), M(SENTINEL), M(FROG)}},
    {{11, 12}, GROUND_PITS,    4, {M(SPIDER), M(TROLL), M(SHADE), M(PUFFBALL)}},
};
static const Encounters encounters = {encounter_rows, COUNT_OF(encounter_rows)};

static const Encounter gate = {{4, 4}, GROUND_PILLARS, 3, {M(GATEWARDEN), M(RAT), M(ZOMBIE)}};
static const Encounter heart = {{8, 8}, GROUND_REEDS, 3, {M(ROOT_MOTHER), M(SPIDER), M(PUFFBALL)}};
static const Encounter sluice = {{12, 12}, GROUND_BASIN, 3, {M(MAKARA), M(EEL), M(KEEPER)}};

static const Find finds[] = {
    {ITEM_SPEAR, 1}, {ITEM_AXE, 1}, {ITEM_HAMMER, 1}, {ITEM_DAGGER, 1}, {ITEM_SICKLE, 2},
    {ITEM_FLAIL, 4}, {ITEM_MAIL, 5}, {ITEM_BUCKLER, 1}, {ITEM_THORN_COAT, 2}, {ITEM_BOOTS, 1},
    {ITEM_WADERS, 2}, {ITEM_ASH_CLOAK, 4}, {ITEM_LOADED_DIE, 3}, {ITEM_RICE_BOWL, 2},
    {ITEM_LEECH_TOOTH, 5}, {ITEM_LOTUS, 5}, {ITEM_BOMB, 1}, {ITEM_LURE, 1}, {ITEM_MIRROR, 1},
    {ITEM_FIRE_FLASK, 1}, {ITEM_SLEEP_POWDER, 2}, {ITEM_GRAPPLE, 1}, {ITEM_CALTROPS, 1},
    {ITEM_CONCH, 2},
};
static const Loot loot = {.finds = finds, .count = COUNT_OF(finds)};

#define REGION(NAME, bonus) .generator = GENERATOR_TERRACES, .theme = THEME_##NAME, \
    .encounters = &encounters, .loot = &loot, .weapon_bonus = (bonus), .ration_food = 36, \
    .bag_items = 1, .gold_piles = 1, .high_water_percent = 30
#define IN_GALLERIES REGION(GALLERIES, 0)
#define IN_ROOTS REGION(ROOTS, 1)
#define IN_CISTERN REGION(CISTERN, 2)
#define HARDIER(health, attack) .more_health_percent = (health), .more_attack = (attack)

static const FloorPlan floors[] = {
    {.place = {1, 0}, .exit_count = 1, .title = "The Second Stair", IN_GALLERIES, .rooms = 4,
     HARDIER(0, 0), .carried_rations = 3, .altar = true},
    {.place = {2, 0}, .exit_count = 1, .title = "The Washing Steps", IN_GALLERIES, .rooms = 5,
     HARDIER(15, 1), .carried_rations = 4, .altar = true},
    {.place = {3, 0}, .exit_count = 1, .title = "The Long Ghat", IN_GALLERIES, .rooms = 5,
     HARDIER(30, 2), .carried_rations = 5, .altar = true, .shrine = true, .springs = 1},
    {.place = {4, 0}, .exit_count = 1, .title = "The Lower Gate", IN_GALLERIES, .rooms = 5,
     HARDIER(40, 2), .carried_rations = 5, .guarded = true, .arena = &gate},
    {.place = {5, 0}, .exit_count = 1, .title = "The Green Stair", IN_ROOTS, .rooms = 5,
     HARDIER(40, 2), .carried_rations = 5, .altar = true, .springs = 1},
    {.place = {6, 0}, .exit_count = 1, .title = "The Seep", IN_ROOTS, .rooms = 5,
     HARDIER(55, 3), .carried_rations = 5, .altar = true},
    {.place = {7, 0}, .exit_count = 1, .title = "The Knotted Pools", IN_ROOTS, .rooms = 5,
     HARDIER(60, 3), .carried_rations = 5, .altar = true, .shrine = true, .springs = 1},
    {.place = {8, 0}, .exit_count = 1, .title = "The Taproot", IN_ROOTS, .rooms = 5,
     HARDIER(60, 3), .carried_rations = 5, .guarded = true, .arena = &heart},
    {.place = {9, 0}, .exit_count = 1, .title = "The Tide Marks", IN_CISTERN, .rooms = 5,
     HARDIER(65, 4), .carried_rations = 5, .altar = true, .springs = 1},
    {.place = {10, 0}, .exit_count = 1, .title = "The Sunken Court", IN_CISTERN, .rooms = 5,
     HARDIER(70, 4), .carried_rations = 5, .altar = true},
    {.place = {11, 0}, .exit_count = 1, .title = "The Hundred Pillars", IN_CISTERN, .rooms = 5,
     HARDIER(80, 4), .carried_rations = 5, .altar = true, .shrine = true, .springs = 1},
    {.place = {12, 0}, .title = "The Source", IN_CISTERN, .rooms = 5,
     HARDIER(85, 5), .carried_rations = 5, .guarded = true, .arena = &sluice},
};

#define DEEP_RULES .stairs_spare_starving = true, .every_kill_counts = true, .web_pins = true, \
    .monsters_blunder = true, .rousing_steps = 6

static const Challenge challenges[DIFFICULTY_COUNT] = {
    [DIFFICULTY_EASY] = {
        {.health = 26, .max_health = 26, .attack = 4, .potions = 2, .food = 180, .max_food = 300},
        {DEEP_RULES, .stairs_healing = 4}, .more_ration_food = 4},
    [DIFFICULTY_NORMAL] = {
        {.health = 18, .max_health = 18, .attack = 4, .potions = 1, .food = 125, .max_food = 260},
        .rules = {DEEP_RULES}},
    [DIFFICULTY_HARD] = {
        {.health = 16, .max_health = 16, .attack = 4, .potions = 1, .food = 120, .max_food = 240},
        {DEEP_RULES}, .more_ration_food = -3},
};
// clang-format on

enum { EDITION = 1 };

const Campaign deep_well = {floors, COUNT_OF(floors), challenges, &deep_story, EDITION};

/* A level file's map takes the place of this floor. */
static const FloorPlan drawn_floor = {.place = {1, 0}};
const Campaign drawn_deep_well = {&drawn_floor, 1, challenges, &village_story, EDITION};
