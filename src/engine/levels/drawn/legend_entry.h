/* One line of a legend, such as "1 = snake, facing east, carrying ration, on water". */
#pragma once

#include "engine/levels/drawn/legend.h"
#include "engine/levels/report.h"

/* Adds it to the legend. One that is wrong is reported and still added, so that the cells which use
 * it are not reported as well. */
void legend_entry_read(Legend *legend, uint32_t character, Place place, Scanner value,
                       Report *report);
