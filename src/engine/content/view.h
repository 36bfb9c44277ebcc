/* What the hero knows: plain data that can be drawn without a Game. Window, JSON, bots and
 * recordings read nothing else. A view owns its arrays until view_free; a zeroed one is empty. */
#pragma once

#include "engine/content/event.h"
#include "engine/content/goal.h"
#include "engine/content/hero.h"
#include "engine/content/intent.h"
#include "engine/content/names.h"
#include "engine/content/offers.h"
#include "engine/content/vows.h"

typedef enum { SEEN_NEVER, SEEN_BEFORE, SEEN_NOW } Seen;

/* Zeroed until seen. Under the reveal it is filled in whatever `seen` says. */
typedef struct {
    uint8_t terrain; /* Terrain */
    uint8_t item;    /* ItemKind */
    uint8_t stat;    /* the item's, in Expedition; Rooms keeps it secret until it is picked up */
    uint8_t seen;    /* Seen */
    uint8_t height;
} ViewCell;

enum { ROUND_MAX_CELLS = 32 };

typedef struct {
    int id; /* from 1, for life */
    MonsterKind kind;
    Trait trait;
    Point at;
    Direction facing;
    int health, max_health, attack, speed;
    int hit_percent;              /* that the hero's blow lands from the front */
    char patrol[ROUND_MAX_CELLS]; /* as in MonsterInfo, or empty */
    int patrol_step;
    Mood mood;
    int stunned;      /* moves that it will lose after the one it shows */
    int rests;        /* turns that it will stand still after those */
    int dazed;        /* turns until it can be put off balance again */
    int pattern_step; /* a guardian's place in its pattern, from 0 */
    Item carries;
    Intent intent;
} ViewMonster;

typedef ARRAY(ViewMonster) ViewMonsters;

/* The terms on which a kind of item is bought and used. */
typedef struct {
    ItemKind kind;
    int price; /* at a shrine */
    bool aimed;
} Listing;

/* The worst that one command can do this turn. */
typedef struct {
    int damage;
    bool fatal; /* by starving too */
} Forecast;

/* One command, or half of one, as headless play spells it. */
typedef struct {
    char text[4];
} Keystrokes;

/* Keys that would take a turn. */
typedef struct {
    Keystrokes keys;
    Forecast forecast;
} LegalKeys;

typedef ARRAY(Keystrokes) KeystrokesList;
typedef ARRAY(LegalKeys) LegalKeysList;

/* What only the run round a game can tell. A game's own View has none, nor has a recording of
 * version 1. */
typedef struct {
    bool known;
    bool aiming; /* the forecasts are those of an item that waits for its direction */
    bool ranked;
    int score;
    KeystrokesList played; /* since the View before */
    LegalKeysList legal;
} RunFacts;

/* Forecasts are indexed by Direction, then this. */
enum { FORECAST_WAIT = DIRECTION_COUNT, FORECAST_COUNT };
enum { LINE_SIZE = 256, ENDING_SIZE = 1536 };

typedef struct {
    Mode mode;
    Difficulty difficulty;
    Source source;
    Well well;
    Extras extras;
    int edition; /* of a well that is still growing; otherwise 0 */
    int denied;  /* as in Ruleset */
    Vows vows;
    Theme theme;
    uint64_t seed;
    char title[TITLE_SIZE]; /* the level's or the floor's; may be empty */
    int turn;
    int depth, branch;
    int floors_below; /* in a level file */
    Feature feature;
    Goal goal;
    int par; /* of a puzzle, as its file claims; or 0 */
    State state;
    char cause[CAUSE_SIZE]; /* of death, or empty */
    bool revealed;

    int width, height;
    ViewCell *cells;
    bool new_floor; /* the last step replaced every cell, and `changed` is to be ignored */
    Points changed; /* every cell that the last step may have changed; repeats are possible */

    /* Expedition: copied from the item table, so that a recording outlasts a change to that. */
    Listing catalogue[ITEM_COUNT];
    int catalogue_count;

    Hero hero;
    int attack, defence; /* the hero's, with all that is carried */
    bool bumped;         /* the last step walked into something solid */
    Point lure;          /* where the hero's lure rings, for `lure_turns` more */
    int lure_turns;
    int water, next_water; /* its level, and that which it will have after this turn */
    int tide, tide_period; /* turns until it rises by itself, and between rises; or 0 */
    Offers offers;         /* on the cells that are known, like the next two */
    Exchanges exchanges;
    Ways ways;
    ViewMonsters monsters;   /* oldest first */
    ViewMonsters remembered; /* the others, as last seen; each until its cell is in sight again */
    Forecast forecast[FORECAST_COUNT]; /* Expedition */
    Events events;                     /* of the last step */
    RunFacts run;

    char notification[LINE_SIZE];
    char status[LINE_SIZE];
    char lesson[LINE_SIZE];   /* the tutorial's advice for this floor, or empty */
    char note[LINE_SIZE];     /* what a level file's notes say, or empty for the story's */
    char ending[ENDING_SIZE]; /* whole lines, once the game is over */
} View;

/* Gives the view a map of this size, with nothing seen. */
void view_reset_map(View *view, int width, int height);
/* Makes `to`, which is zeroed or in use, a deep copy of `from`. */
void view_assign(View *to, const View *from);
/* The same, but a map of the right size keeps its cells, for the caller to bring up to date. */
void view_assign_all_but_cells(View *to, const View *from);
void view_free(View *view);

static inline bool view_contains(const View *view, Point at) {
    return at.x >= 0 && at.y >= 0 && at.x < view->width && at.y < view->height;
}

static inline int view_index(const View *view, Point at) {
    return at.y * view->width + at.x;
}

/* Beyond the edge nothing is ever seen. */
static inline ViewCell view_cell(const View *view, Point at) {
    return view_contains(view, at) ? view->cells[view_index(view, at)] : (ViewCell){0};
}

static inline Item view_item(const View *view, Point at) {
    ViewCell cell = view_cell(view, at);
    return (Item){(ItemKind)cell.item, cell.stat};
}

/* NULL if none is shown there. */
const ViewMonster *view_monster_at(const View *view, Point at);
/* Those in sight, then those remembered. */
static inline int view_known_count(const View *view) {
    return view->monsters.count + view->remembered.count;
}

static inline const ViewMonster *view_known_monster(const View *view, int index) {
    int shown = view->monsters.count;
    return index < shown ? &view->monsters.items[index] : &view->remembered.items[index - shown];
}

/* In sight or remembered. */
const ViewMonster *view_known_monster_at(const View *view, Point at);
/* NULL if there is none. */
const Offer *view_offer_at(const View *view, Point at);
/* What that cell would be with the water at another level. */
Terrain view_terrain_at_level(const View *view, Point at, int level);
/* Zeroed for a kind that is neither sold nor aimed. */
Listing view_listing(const View *view, ItemKind kind);
/* Writes width x height glyphs, row after row with nothing between, creatures included. */
void view_write_glyphs(const View *view, char *glyphs);

/* The cells that a calm patroller will stand on, in order, over one round if nothing moves in its
 * way. Returns how many: 0 for a monster without a round. */
int view_patrol_round(const View *view, const ViewMonster *monster, Point cells[ROUND_MAX_CELLS]);
