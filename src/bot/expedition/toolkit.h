/* What the tools do in a sketch. */
#pragma once

#include "bot/expedition/sketch.h"

/* Uses the tool and charges its price. False if the use is illegal, or no help in a fight. */
bool toolkit_use(const Scene *scene, Sketch *sketch, Command use);
/* Where the grapple would land the hero that way; the hero's own cell if it would be refused. */
Point toolkit_grapple_landing(const View *view, Direction way);
