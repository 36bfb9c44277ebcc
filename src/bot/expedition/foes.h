/* The monsters' half of a sketched turn. */
#pragma once

#include "bot/expedition/sketch.h"

void foes_act(const Scene *scene, Sketch *sketch);
void foes_plan(const Scene *scene, Sketch *sketch);

/* Whether the attack that it has planned covers that cell. */
bool foe_threatens(const Scene *scene, const Sketch *sketch, int index, Point at);
void foe_wound(Foe *foe, int damage);
/* Does nothing if no foe is there. */
void foe_wound_at(const Scene *scene, Sketch *sketch, Point at, int damage);
/* False if it cannot give way. */
bool foe_shove(const Scene *scene, Sketch *sketch, int index, Direction way);
