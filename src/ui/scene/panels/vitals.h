/* How close the hero is to death, by wounds or by hunger. */
#pragma once

#include "engine/content/prospectus.h"

typedef enum { NEED_NONE, NEED_LOW, NEED_DIRE } Need;

static inline Need vitals_hunger(const View *view) {
    int low = view_has(view)->low_food;
    if (!view_has_food(view) || view->state != STATE_PLAYING || view->hero.food > low)
        return NEED_NONE;
    return view->hero.food > low / 2 ? NEED_LOW : NEED_DIRE;
}

static inline bool vitals_badly_hurt(const View *view) {
    int low = view->hero.max_health > 0 ? view->hero.max_health / 4 : 3;
    return view->state == STATE_PLAYING && view->hero.health <= low;
}
