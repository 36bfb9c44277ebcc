/* Who can go down. Each of the Deep Well's heroes has one move that bends a shown move. */
#pragma once

#include "engine/content/blessings.h"
#include "engine/content/items.h"

typedef enum {
    HERO_VILLAGER, /* of every other game; has no move */
    HERO_ACROBAT,
    HERO_WRESTLER,
    HERO_CHARMER,
    HERO_MASON,
    HERO_COUNT
} HeroKind;

/* What a use of the move came to. */
typedef enum {
    DEED_NONE,
    DEED_VAULT,
    DEED_THROW,
    DEED_SLAM,
    DEED_TURN,
    DEED_RAISE,
    DEED_TOPPLE,
    DEED_COUNT
} Deed;

enum { MOST_PILLARS = 2 };

typedef struct {
    const char *name; /* its sprite's too */
    const char *move; /* the move's name, and its icon's */
    int food;         /* that the move costs, with its turn */
    int reach;
    int power;
    int more_health, more_attack; /* than the difficulty gives */
    Item gift;
    When when; /* of the blessing that they set out with */
    Then then;
    const char *description; /* of the move; may hold {food}, {reach} and {power} */
} HeroInfo;

extern const HeroInfo hero_table[HERO_COUNT];
extern const char *const deed_names[DEED_COUNT];

static inline const HeroInfo *hero_info(HeroKind kind) {
    return &hero_table[kind];
}
