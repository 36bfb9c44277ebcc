/* All that the codex's screens read from the player's folder. The first of them owns it, and those
 * over it borrow it. */
#pragma once

#include "store/runs/codex.h"
#include "store/runs/statistics.h"

typedef struct {
    Codex codex;
    History history;
    Statistics statistics;
    Census census;
} Records;

/* Whether it can be met in a well at all, and so belongs in the codex. */
static inline bool records_list(const Records *records, EntryClass class, int member) {
    Haunts haunts = entry_haunts(&records->census, class, member);
    return entry_exists(class, member) &&
           (haunts.in_well[WELL_VILLAGE] || haunts.in_well[WELL_DEEP]);
}
