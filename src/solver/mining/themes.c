#include "solver/mining/themes.h"

#define WITH(name) MONSTER_BIT(MONSTER_##name)

/* None of these chooses at random, so a player can think ahead. */
#define CHASERS                                                                                    \
    (WITH(RAT) | WITH(SNAKE) | WITH(RAM) | WITH(TROLL) | WITH(ZOMBIE) | WITH(FROG) | WITH(CRAB) |  \
     WITH(COCKEREL) | WITH(WEEVIL) | WITH(PUFFBALL))
#define SHOOTERS                                                                                   \
    (WITH(SENTINEL) | WITH(LAMP) | WITH(SCORPION) | WITH(THRESHER) | WITH(CHANTER) |               \
     WITH(MILLSTONE) | WITH(SAPLING))
#define FRAIL                                                                                      \
    (WITH(RAT) | WITH(SNAKE) | WITH(COCKEREL) | WITH(WEEVIL) | WITH(PUFFBALL) | WITH(SAPLING))
#define KILN_FOLK (WITH(SALAMANDER) | WITH(SCORPION) | WITH(POTTER) | WITH(MILLSTONE) | WITH(RAM))
#define TEMPLE_FOLK (WITH(SENTINEL) | WITH(LAMP) | WITH(CHANTER) | WITH(ORACLE) | WITH(RAM))
#define CISTERN_FOLK (WITH(EEL) | WITH(CRAB) | WITH(FROG) | WITH(SHADE) | WITH(TROLL))
#define ANYONE (CHASERS | SHOOTERS)

typedef struct {
    const char *text; /* true of any board: the miner may strip all of the ground */
    GoalKind goal;
    MonsterSet cast;
    Terrain ground;
    HeroKind hero;
    ItemKind tool;
    struct {
        When when;
        Then then;
    } blessing;
    int attack;
} Row;

// clang-format off
static const Row rows[] = {
    {NULL, GOAL_STAIRS, ANYONE, .ground = TERRAIN_PILLAR},
    {NULL, GOAL_PRIZE, CHASERS, .ground = TERRAIN_PIT},
    {"A blow from the side always lands.", GOAL_MONSTERS, CHASERS, TERRAIN_PILLAR, .attack = 15},
    {NULL, GOAL_MONSTERS, FRAIL | WITH(RAM) | WITH(SENTINEL),
        TERRAIN_PIT, .attack = 6},
    {NULL, GOAL_PRIZE, CISTERN_FOLK, .ground = TERRAIN_WATER},
    {NULL, GOAL_STAIRS, KILN_FOLK, .ground = TERRAIN_VENT},
    {NULL, GOAL_PRIZE, TEMPLE_FOLK, .ground = TERRAIN_PILLAR},
    {NULL, GOAL_MONSTERS, FRAIL, TERRAIN_DUST, .attack = 6},
    {"What is vaulted loses its next move.", GOAL_PRIZE, ANYONE, TERRAIN_PIT,
        .hero = HERO_ACROBAT},
    {"A vault may end behind a monster.", GOAL_MONSTERS, CHASERS, TERRAIN_SPIKES,
        .hero = HERO_ACROBAT, .attack = 15},
    {"What is thrown takes its move with it.", GOAL_STAIRS, ANYONE, TERRAIN_PILLAR,
        .hero = HERO_WRESTLER},
    {"A throw ends on the cell behind you.", GOAL_MONSTERS, CHASERS, TERRAIN_PIT, .hero = HERO_WRESTLER},
    {"What is turned takes its move with it.", GOAL_STAIRS, ANYONE, TERRAIN_SPIKES,
        .hero = HERO_CHARMER},
    {"A monster turns toward another, if it can.", GOAL_MONSTERS, FRAIL | WITH(RAM), TERRAIN_PIT,
        .hero = HERO_CHARMER},
    {"A pillar stops a shot, a charge or a chase.", GOAL_STAIRS, ANYONE, TERRAIN_PIT,
        .hero = HERO_MASON},
    {"Any pillar can be toppled.", GOAL_MONSTERS, FRAIL, TERRAIN_PILLAR, .hero = HERO_MASON},
    {"There is one bomb.", GOAL_MONSTERS, FRAIL | WITH(SENTINEL) | WITH(THRESHER), TERRAIN_PILLAR,
        .tool = ITEM_BOMB},
    {"The mirror is good for one exchange.", GOAL_PRIZE, ANYONE, TERRAIN_PIT, .tool = ITEM_MIRROR},
    {"The conch has one breath in it.", GOAL_STAIRS, ANYONE, TERRAIN_SPIKES, .tool = ITEM_CONCH},
    {"A hammer shoves what it hits.", GOAL_MONSTERS, CHASERS, TERRAIN_PIT, .tool = ITEM_HAMMER},
    {"Your dodge turns a monster round.", GOAL_PRIZE, CHASERS, TERRAIN_PILLAR,
        .blessing = {WHEN_DODGING, THEN_TURN}},
    {"Wait beside a monster, and it loses its move.", GOAL_STAIRS, ANYONE, TERRAIN_SPIKES,
        .blessing = {WHEN_WAITING, THEN_STUN}},
    {"Your dodge shoves a monster.", GOAL_MONSTERS, CHASERS, TERRAIN_PIT,
        .blessing = {WHEN_DODGING, THEN_SHOVE}, .attack = 6},
};
// clang-format on
_Static_assert(COUNT_OF(rows) == THEMED_RECIPE_COUNT, "the count is that of the rows");

Recipe plain_recipe(void) {
    return (Recipe){.terms = {.health = 1},
                    .cast = ANYONE,
                    .ground = TERRAIN_PILLAR,
                    .monsters = {2, 4},
                    .width = {5, 6},
                    .height = {3, 4},
                    .par = {6, 16}};
}

Recipe themed_recipe(int number) {
    const Row *row = &rows[number];
    Recipe recipe = plain_recipe();
    Terms *terms = &recipe.terms;
    recipe.cast = row->cast;
    recipe.ground = row->ground;
    terms->text = row->text;
    terms->goal.kind = row->goal;
    terms->hero = row->hero;
    terms->attack = row->attack;
    if (row->tool != ITEM_NONE)
        terms->tool = (Item){row->tool, item_info(row->tool)->item_class == CLASS_TOOL};
    if (row->blessing.when >= (When)FIRST_BLESSING_WHEN)
        terms->blessing = blessing_of(row->blessing.when, row->blessing.then);
    return recipe;
}
