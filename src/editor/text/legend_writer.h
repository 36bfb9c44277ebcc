/* Chooses the character for each cell, and keeps the file's legend in step. */
#pragma once

#include "editor/text/patch.h"
#include "editor/text/reading.h"

/* Gives each written square of `wanted` a character that means it. Entries are added for what has
 * none, and those that this change leaves unused are taken out. */
void legend_write(Patch *patch, Reading *reading, Chart *wanted);
