/* The recipes from which the daily puzzle is mined. A change here changes every day's puzzle. */
#pragma once

#include "solver/mining/recipe.h"

enum { THEMED_RECIPE_COUNT = 23 };

/* `number` counts from 0. */
Recipe themed_recipe(int number);
/* The sizes and par of a daily puzzle, for a villager with one health who makes for the stairs. */
Recipe plain_recipe(void);
