/* Fits a drawn map's goal to what is on it. */
#pragma once

#include "engine/levels/report.h"

/* Chooses the prize, and reports at `place` a goal that has nothing to aim at. */
void goal_settle(Level *level, Place place, Report *report);
