/* What each of Expedition's nine floors holds: the numbers that its balance rests on. */
#pragma once

#include "engine/content/monsters.h"
#include "engine/content/names.h"

enum { FLOOR_MAX_WIDTH = 40, FLOOR_MAX_HEIGHT = 28 };

typedef struct {
    const char *title;
    Theme theme;
    int monsters;        /* set pieces' among them, the guardian apart */
    int carried_rations; /* on monsters; the guardian has one more */
    int loose_rations;
    int ration_food;
    int bag_items;
    int potions;
    int gold_piles;
    int springs;
    int set_pieces;
    int first_note, notes;
    bool shrine;
    bool guarded;
    MonsterKind guardian;
} FloorPlan;

/* `depth` counts from 1. */
FloorPlan floor_plan(int depth, Difficulty difficulty);

/* What the hero sets out with. */
typedef struct {
    int health;
    int attack;
    int potions;
    int food;
    int max_food;
    int stairs_healing; /* health regained on reaching each new floor */
} Outfit;

Outfit expedition_outfit(Difficulty difficulty);
