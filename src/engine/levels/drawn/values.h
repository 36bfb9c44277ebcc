/* The values of the properties that are more than a number or a list of items. What is wrong is
 * reported as an error. */
#pragma once

#include "engine/levels/report.h"

/* "prize", "kill all", "survive 5" */
void value_read_goal(Scanner value, Goal *goal, Report *report);
void value_read_hero(Scanner value, HeroKind *hero, Report *report);
/* "dodge -> guard", "when kill then feed 5" */
bool value_read_blessing(Scanner value, Blessing *blessing, Report *report);
