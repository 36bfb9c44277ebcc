/* The move that an Expedition monster shows before it makes it. */
#pragma once

#include "engine/grid/point.h"

typedef enum {
    INTENT_NONE, /* the classic modes show none */
    INTENT_WAIT,
    INTENT_SLEEP,
    INTENT_STUNNED,
    INTENT_STEP,   /* through its cells in order */
    INTENT_KICK,   /* moves the item in its cell aside */
    INTENT_STRIKE, /* hits every one of its cells */
    INTENT_LUNGE,  /* hits its cell, or stumbles into it if that is empty */
    INTENT_SHOT,   /* hits the first body along its cells */
    INTENT_CHARGE, /* runs along its cells and hits the first body */
    INTENT_LEAP,   /* hits its cell, or lands there if that is empty */
    INTENT_BURST,  /* hits every one of its cells, and dies */
    INTENT_STEAL,
    INTENT_WEB,      /* turns its cells to web */
    INTENT_KINDLE,   /* sets its cells on fire */
    INTENT_FLOOD,    /* hits every one of its cells and turns them to water */
    INTENT_SUMMON,   /* a sapling in each free cell */
    INTENT_RING,     /* alarms the floor */
    INTENT_PUSH,     /* shoves back whoever is in its cells, and hurts one who cannot give way */
    INTENT_PULL,     /* drags in the first body along its cells */
    INTENT_SWAP,     /* changes places with the hero, in any of its cells */
    INTENT_DUST,     /* turns its cells to dust */
    INTENT_EAT,      /* the ration in its cell */
    INTENT_ROLL,     /* runs along its cells and hits the first body, and never stumbles */
    INTENT_BURROW,   /* a leap that leaves a pit behind */
    INTENT_FORETELL, /* does nothing yet: next turn it is a strike on the same cells */
    INTENT_BEAM,     /* hits every body along its cells */
    INTENT_LOB,      /* hits every one of its cells, and sets the first on fire */
    INTENT_WALL,     /* a pillar in each free cell */
    INTENT_RALLY,    /* those near it are not left off balance */
    INTENT_STOKE,    /* those near it gain attack */
    INTENT_DRINK,
    INTENT_SLUICE, /* moves the water */
    INTENT_COUNT
} IntentKind;

enum { INTENT_MAX_CELLS = 16 };

typedef struct {
    IntentKind kind;
    int damage;      /* to whoever it hits, before armour */
    int food_loss;   /* to the hero, if hit */
    int attack_loss; /* to the hero, if hit */
    int cell_count;
    Point cells[INTENT_MAX_CELLS];
} Intent;

typedef enum { MOOD_CALM, MOOD_ASLEEP, MOOD_HUNTING, MOOD_FLEEING, MOOD_COUNT } Mood;

extern const char *const intent_names[INTENT_COUNT];
extern const char *const mood_names[MOOD_COUNT];

bool intent_marks(const Intent *intent, Point at);
/* Whether it is bad to stand in its cells. */
bool intent_is_hostile(const Intent *intent);
