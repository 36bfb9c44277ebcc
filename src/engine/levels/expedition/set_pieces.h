/* The drawn maps that a floor is built round: its set pieces and its guardian's arena. */
#pragma once

#include "engine/levels/expedition/site.h"

enum { FLOOR_MAX_DRAWINGS = 5 };

/* Owns its levels until drawings_free. */
typedef struct {
    Level levels[FLOOR_MAX_DRAWINGS]; /* the arena first, on a guarded floor */
    int count;
} Drawings;

/* The plan's set pieces whose monsters are met at this depth. */
Drawings drawings_choose(const FloorPlan *plan, Rng *rng);
void drawings_free(Drawings *drawings);

/* Gives the site an area for each, turned at random but not yet placed. */
void drawings_add_areas(const Drawings *drawings, Site *site);
/* Copies each area's drawing in, mirrored at random. Its items only mark the spots for prizes. */
void drawings_stamp(Site *site);
