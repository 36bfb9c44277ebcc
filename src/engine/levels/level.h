/* A floor that is ready to play, whether read from a file or generated. It owns its grid and arrays
 * until level_free, or until a game takes them. */
#pragma once

#include "engine/campaigns/campaign.h"
#include "engine/content/hero.h"
#include "engine/content/monsters.h"
#include "engine/content/names.h"
#include "engine/content/offers.h"

/* Whatever a puzzle rolls, it rolls from this. */
enum { PUZZLE_SEED = 1 };

typedef struct {
    MonsterKind kind;
    Point at;
    Trait trait;
    Direction facing;
    bool asleep;
    Item carries;
    int more_health, more_attack; /* than its kind has */
} Spawn;

typedef struct {
    bool given;
    int value;
} Override;

/* What a level changes in how the hero sets out. Zeroed, it changes nothing. */
typedef struct {
    Override food, health, attack, potions, gold, keys;
    Override facing; /* a Direction */
    int bag_count;
    Item bag[BAG_SLOTS];
    HeroKind hero;           /* the villager leaves the choice open */
    Override blessing_count; /* given, they take the place of the hero's own */
    Blessing blessings[MOST_BLESSINGS];
} Outset;

typedef struct {
    Mode mode;
    bool puzzle;
    bool deep;   /* it sets something that only the Deep Well's rules have */
    bool rolled; /* another seed would give it other things, or other numbers */
    Goal goal;
    int par; /* as its file claims; or 0 */
    Theme theme;
    char title[TITLE_SIZE];  /* plain text; may be empty */
    char author[TITLE_SIZE]; /* likewise */
    const char *lesson;      /* advice: a static string, `own_lesson` or NULL */
    char *own_lesson;        /* a file's, which the level owns */
    char note[LINE_SIZE];    /* what its notes say, or empty for the story's */
    int depth, floors_below; /* in its file */
    char *file;              /* the text of that, if there are any; the level owns it */
    Outset outset;
    Grid grid;       /* items have their stats; occupants are all 0 */
    int water;       /* its level */
    int tide_period; /* turns between one rise of the flood and the next; or 0 */
    Ways ways;
    Point start;
    ARRAY(Spawn) spawns; /* in the order in which they act, on separate cells */
    Rects rooms;         /* Rooms: each room with its walls, for sight */
} Level;

void level_free(Level *level);
/* The player's choices, but for those that the level makes itself. */
GameSetup level_setup(const Level *level, GameSetup chosen);
HeroKind level_hero(const Level *level, GameSetup chosen);
/* For a hero who has the mode's usual outfit. It reads nothing that level_free releases. */
void level_equip_hero(const Level *level, Hero *hero);
/* Adds one that is awake, carries nothing, and faces along its patrol or else west. The result is
 * good until the next is added. */
Spawn *level_add_monster(Level *level, MonsterKind kind, Point at);
