/* How monsters choose a step: on their rounds, in a chase, in flight, or to a lure. Each leaves the
 * monster's intent as a wait when it has nowhere to go. */
#pragma once

#include "engine/grid/flood.h"
#include "engine/rules/world.h"

/* The ways to the hero and to the lure, shared by all the monsters in one turn. */
typedef struct {
    World *world;
    Flood to_hero;
    Flood to_hero_afloat; /* for swimmers and fliers, while there is deep water */
    Flood to_lure;
} Trails;

void trails_start(Trails *trails, World *world);

void gait_roam(Trails *trails, Monster *monster);
void gait_hunt(Trails *trails, Monster *monster);
void gait_flee(Trails *trails, Monster *monster);
void gait_follow_lure(Trails *trails, Monster *monster);
