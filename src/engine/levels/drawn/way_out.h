/* Warns that a drawn map cannot be won, but only when that is certain for every seed. It gives the
 * hero the benefit of each doubt, so its silence does not promise a win. */
#pragma once

#include "engine/levels/drawn/rows.h"

void way_out_check(const Level *level, const Rows *rows, Place header, Report *report);
