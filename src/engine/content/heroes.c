#include "engine/content/heroes.h"

// clang-format off
const HeroInfo hero_table[HERO_COUNT] = {
    [HERO_VILLAGER] = {.name = "villager"},
    [HERO_ACROBAT] = {.name = "acrobat", .move = "vault", .food = 4, .reach = 2,
        .more_health = -9, .more_attack = -1, .gift = {ITEM_GRAPPLE, 3},
        .when = WHEN_DODGING, .then = THEN_GUARD,
        .description = "Vault over the next cell, whatever is in it short of a wall, for {food} "
                       "food. A monster that you clear does what it showed, and is then off "
                       "balance."},
    [HERO_WRESTLER] = {.name = "wrestler", .move = "throw", .food = 5, .reach = 1, .power = 4,
        .more_health = 5, .gift = {ITEM_CALTROPS, 4}, .when = WHEN_DRIVING, .then = THEN_MIGHT,
        .description = "Throw the next monster to the cell behind you, for {food} food and "
                       "{power} damage. Its shown move goes with it, and it is then off balance. "
                       "If it cannot land there it is slammed, with any monster that is there, "
                       "and loses its move. A guardian takes no damage."},
    [HERO_CHARMER] = {.name = "charmer", .move = "turn", .food = 5, .reach = 3,
        .more_health = 2, .gift = {ITEM_LURE, 2}, .when = WHEN_CROSSFIRE, .then = THEN_MIGHT,
        .description = "Turn a monster up to {reach} cells away in a line a quarter round, and "
                       "its shown move with it, for {food} food. It turns on another monster if "
                       "it can, and is then off balance."},
    [HERO_MASON] = {.name = "mason", .move = "raise", .food = 3, .reach = 3, .power = 7,
        .more_health = 6, .gift = {ITEM_PICKAXE, 3}, .when = WHEN_MOVING, .then = THEN_GUARD,
        .description = "Raise a pillar on the next cell for {food} food, shoving back whoever is "
                       "there. Two stand at most. Or topple any pillar for nothing: it falls on "
                       "the {reach} cells beyond for {power} damage, and stops the move of "
                       "all but a guardian."},
};
// clang-format on

const char *const deed_names[DEED_COUNT] = {"none", "vault", "throw", "slam",
                                            "turn", "raise", "topple"};
