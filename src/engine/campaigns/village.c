/* The Village Well: 1.0's Expedition. Released seeds depend on every number here, and on the order
 * of every list. */
#include "engine/campaigns/campaign.h"

static const CastMember members[] = {
    {MONSTER_AQUATOR, {2, 4}},  {MONSTER_BAT, {1, 4}},   {MONSTER_SNAKE, {1, 5}},
    {MONSTER_ZOMBIE, {1, 3}},   {MONSTER_TROLL, {2, 8}}, {MONSTER_RAT, {1, 4}},
    {MONSTER_SENTINEL, {2, 9}}, {MONSTER_RAM, {3, 6}},   {MONSTER_FROG, {4, 8}},
    {MONSTER_SPIDER, {4, 6}},   {MONSTER_SLIME, {4, 7}}, {MONSTER_THIEF, {4, 8}},
    {MONSTER_PUFFBALL, {5, 7}}, {MONSTER_WISP, {5, 6}},  {MONSTER_SAPLING, {5, 6}},
    {MONSTER_KEEPER, {7, 9}},   {MONSTER_SHADE, {7, 9}}, {MONSTER_RINGER, {7, 9}},
    {MONSTER_EEL, {7, 9}},      {MONSTER_CRAB, {7, 9}},
};
static const Cast cast = {members, COUNT_OF(members)};

static const Find finds[] = {
    {ITEM_SPEAR, 1},       {ITEM_AXE, 1},        {ITEM_HAMMER, 1},      {ITEM_DAGGER, 1},
    {ITEM_SICKLE, 2},      {ITEM_FLAIL, 3},      {ITEM_MAIL, 3},        {ITEM_BUCKLER, 1},
    {ITEM_THORN_COAT, 2},  {ITEM_BOOTS, 1},      {ITEM_WADERS, 5},      {ITEM_ASH_CLOAK, 3},
    {ITEM_SLIPPERS, 1},    {ITEM_LOADED_DIE, 2}, {ITEM_OWL_FEATHER, 1}, {ITEM_RICE_BOWL, 2},
    {ITEM_LEECH_TOOTH, 3}, {ITEM_LOTUS, 4},      {ITEM_BOMB, 1},        {ITEM_LURE, 1},
    {ITEM_MIRROR, 2},      {ITEM_MAP, 1},        {ITEM_FIRE_FLASK, 2},  {ITEM_SLEEP_POWDER, 2},
    {ITEM_GRAPPLE, 1},     {ITEM_CALTROPS, 1},   {ITEM_PICKAXE, 1},     {ITEM_CONCH, 4},
};
const Loot village_loot = {finds, COUNT_OF(finds), .blanks = 9};

static const char *const galleries_pieces[] = {
    "galleries-carousel", "galleries-gallery",   "galleries-larder",
    "galleries-relay",    "galleries-rust-gate", "galleries-snake-lane",
    "galleries-toll",     "galleries-ushers",    NULL};
static const char *const roots_pieces[] = {"roots-gullet",     "roots-ledge",     "roots-lily-pond",
                                           "roots-long-grass", "roots-nursery",   "roots-parlour",
                                           "roots-sinkhole",   "roots-tinderbox", NULL};
static const char *const cistern_pieces[] = {
    "cistern-belfry",   "cistern-claws",    "cistern-cloister",      "cistern-crossfire",
    "cistern-eel-tank", "cistern-ferryman", "cistern-looking-glass", NULL};

#define REGION(NAME, pieces, bonus)                                                                \
    .generator = GENERATOR_##NAME, .theme = THEME_##NAME, .cast = &cast, .loot = &village_loot,    \
    .set_piece_names = (pieces), .weapon_bonus = (bonus)
#define IN_GALLERIES REGION(GALLERIES, galleries_pieces, 0)
#define IN_ROOTS REGION(ROOTS, roots_pieces, 1)
#define IN_CISTERN REGION(CISTERN, cistern_pieces, 2)

// clang-format off
static const FloorPlan floors[] = {
    {.place = {.depth = 1}, .exit_count = 1, .title = "The Upper Gallery", IN_GALLERIES,
     .extent = {28, 18, 6, 0}, .monsters = 6, .carried_rations = 4, .loose_rations = 1,
     .ration_food = 32, .bag_items = 2, .gold_piles = 2, .set_pieces = 1, .first_note = 0,
     .notes = 1},
    {.place = {.depth = 2}, .exit_count = 1, .title = "The Pillared Landing", IN_GALLERIES,
     .extent = {32, 20, 8, 100}, .monsters = 8, .carried_rations = 6, .loose_rations = 1,
     .ration_food = 32, .bag_items = 2, .gold_piles = 3, .springs = 1, .set_pieces = 1,
     .first_note = 1, .notes = 2, .shrine = true},
    {.place = {.depth = 3}, .exit_count = 1, .title = "The Gate", IN_GALLERIES, .extent = {36, 22, 9, 60},
     .monsters = 8, .carried_rations = 6, .ration_food = 32, .bag_items = 2, .potions = 1,
     .gold_piles = 3, .set_pieces = 1, .first_note = 3, .notes = 1, .guarded = true,
     .drawing = "gatewarden"},
    {.place = {.depth = 4}, .exit_count = 1, .title = "The Broken Shaft", IN_ROOTS,
     .extent = {32, 22, 6, 0}, .monsters = 11, .carried_rations = 7, .ration_food = 32,
     .bag_items = 2, .gold_piles = 3, .springs = 1, .set_pieces = 1, .first_note = 4, .notes = 1},
    {.place = {.depth = 5}, .exit_count = 1, .title = "The Tangle", IN_ROOTS, .extent = {35, 23, 7, 0},
     .monsters = 12, .carried_rations = 7, .ration_food = 32, .bag_items = 2, .gold_piles = 3,
     .set_pieces = 2, .first_note = 5, .notes = 2, .shrine = true},
    {.place = {.depth = 6}, .exit_count = 1, .title = "The Banyan's Heart", IN_ROOTS,
     .extent = {36, 24, 8, 0}, .monsters = 11, .carried_rations = 7, .ration_food = 32,
     .bag_items = 2, .potions = 1, .gold_piles = 3, .set_pieces = 1, .first_note = 7, .notes = 1,
     .guarded = true, .drawing = "root-mother"},
    {.place = {.depth = 7}, .exit_count = 1, .title = "The Shallows", IN_CISTERN, .extent = {34, 22, 6, 40},
     .monsters = 14, .carried_rations = 8, .ration_food = 33, .bag_items = 2, .gold_piles = 3,
     .set_pieces = 1, .first_note = 8, .notes = 1},
    {.place = {.depth = 8}, .exit_count = 1, .title = "The Hall of Bells", IN_CISTERN,
     .extent = {35, 23, 6, 40}, .monsters = 15, .carried_rations = 8, .ration_food = 33,
     .bag_items = 2, .gold_piles = 3, .springs = 1, .set_pieces = 2, .first_note = 9, .notes = 2,
     .shrine = true},
    {.place = {.depth = 9}, .title = "The Sluice", IN_CISTERN, .extent = {36, 24, 7, 40}, .monsters = 12,
     .carried_rations = 8, .ration_food = 33, .bag_items = 2, .gold_piles = 2, .set_pieces = 1,
     .first_note = 11, .notes = 1, .guarded = true, .drawing = "makara"},
};

const Challenge village_challenges[DIFFICULTY_COUNT] = {
    [DIFFICULTY_EASY] = {
        {.health = 26, .max_health = 26, .attack = 5, .potions = 2, .food = 200, .max_food = 300},
        .rules = {.stairs_healing = 4}, .more_ration_food = 4},
    [DIFFICULTY_NORMAL] = {
        .outfit = {.health = 20, .max_health = 20, .attack = 5, .potions = 1, .food = 160,
                   .max_food = 260}},
    [DIFFICULTY_HARD] = {
        {.health = 16, .max_health = 16, .attack = 5, .potions = 1, .food = 150, .max_food = 220},
        .more_ration_food = -2, .more_monsters = 1},
};
// clang-format on

const Campaign village_well = {floors, COUNT_OF(floors), village_challenges,
                               .story = &village_story};

/* A level file's map takes the place of this floor. */
static const FloorPlan drawn_floor = {.place = {.depth = 1}};
const Campaign drawn_expedition = {&drawn_floor, 1, village_challenges, .story = &village_story,
                                   .drawn = true};
