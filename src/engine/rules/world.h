/* All that a turn reads or writes, as one value: copy it, step it, hash it. The hero's memory, all
 * text and the floors to come lie outside it. It links by index and id, never by pointer. A zeroed
 * World is empty, and owns its arrays until world_free.
 *
 * A new value or list is copied, hashed and freed without being named anywhere else. It needs a row
 * in the save's tables, and tests/store/whole_world.c fails until it has one. */
#pragma once

#include "engine/content/event.h"
#include "engine/content/goal.h"
#include "engine/content/hero.h"
#include "engine/content/intent.h"
#include "engine/content/monsters.h"
#include "engine/content/offers.h"
#include "engine/content/ruleset.h"
#include "engine/grid/grid.h"
#include "engine/grid/rng.h"

typedef struct {
    int id;
    MonsterKind kind;
    Trait trait;
    Point at;
    Direction facing;
    int health; /* 0 once dead: it keeps its place in the list, but is on no cell */
    int max_health, attack, speed;
    int patrol_step; /* from 0, within its round */
    Mood mood;
    int stunned;      /* moves that it has yet to lose */
    int rests;        /* turns that it has yet to stand still, after an attack or a slow step */
    int dazed;        /* turns until a move or a blessing can put it off balance again */
    int pattern_step; /* from 0: its place in a pattern of moves */
    Item carries;
    Intent intent;
} Monster;

typedef ARRAY(Monster) Monsters;

typedef struct {
    Point at;
    int turns_left;
    int lit_by_hero;
} Fire;

typedef ARRAY(Fire) Fires;

typedef struct Luck Luck; /* see chance.h */

/* What a step read that a search would like to ignore. */
typedef struct {
    unsigned periods; /* a bit for the length of each cycle of turns */
    bool dice;
    bool food; /* in such a way that more could be worse */
} Consulted;

/* What the last step did. It begins empty each step, and is neither copied, hashed nor saved. */
typedef struct {
    Events events;
    Points learned; /* cells that the hero came to know of without seeing them */
    Luck *luck;     /* borrowed from a search, in place of the dice; it stays from step to step */
    Consulted consulted;
    int damage_taken;
    int births;
    Point hero_began; /* where the hero stood */
    /* For the blessings, until they have answered: a bit for each When, and 1 + the index of the
     * monster in it, or 0. */
    unsigned occasions;
    int parties[BLESSING_WHENS];
    unsigned blessings_fired; /* a bit for each place */
    int fallen_count;
    Point fallen[INTENT_MAX_CELLS]; /* where the blow of the monster that is acting has fallen */
    bool hero_is_acting;            /* so whatever dies now is the hero's kill */
    bool worked_sluice;
    bool bumped;
    bool hero_stepped;
    bool on_stairs;
} Step;

#define WORLD_LISTS(LIST)                                                                          \
    LIST(Monsters, monsters) /* oldest first */                                                    \
    LIST(Fires, fires)                                                                             \
    LIST(Offers, offers)                                                                           \
    LIST(Exchanges, exchanges)                                                                     \
    LIST(Ways, ways)                                                                               \
    LIST(Rects, rooms) /* Rooms: each with its walls, for sight */

#define WORLD_DECLARE_LIST(Type, name) Type name;

typedef struct {
    Rng dice;
    Mode mode;
    Ruleset rules;
    int is_last_floor; /* its stairs win the game */
    Goal goal;
    State state;
    char cause[CAUSE_SIZE];
    int turn;
    Hero hero;
    int last_monster_id;
    Point lure;
    int lure_turns;
    int water, next_water; /* its level, and that which it is about to take */
    int tide, tide_period; /* turns until it rises by itself, and between rises; or 0 */
    char values_end;       /* plain values go above this, and leave no padding */

    Grid grid;
    WORLD_LISTS(WORLD_DECLARE_LIST)
    Step step;
} World;

/* Makes `to`, which is zeroed or in use, a copy of `from`. It reuses the memory that `to` has. */
void world_assign(World *to, const World *from);
void world_free(World *world);
/* In bytes, which is also a measure of the time to copy or hash it. */
size_t world_size(const World *world);
/* Equal for worlds that would play alike from here on. */
uint64_t world_hash(const World *world);

/* A copy at a cost that does not grow with the map: the branch borrows the trunk's cells, and
 * world_drop_branch undoes what it did to them. The trunk must be left alone until then. */
void world_branch(World *branch, World *trunk);
void world_drop_branch(World *branch);

/* Forgets what the last step did. */
void world_begin_step(World *world);
