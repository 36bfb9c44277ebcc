/* When the hero's blow can fail. It needs only what every View stores, so that the odds can be
 * shown for any recording. */
#pragma once

#include "engine/content/prospectus.h"

/* Whether a monster meets head-on a blow that is struck `way`. No other can fail. */
static inline bool odds_meets_blow(Direction facing, Mood mood, Direction way) {
    return facing == direction_opposite(way) && mood != MOOD_ASLEEP;
}

/* In percent: from where the hero stands if that is beside it, and else from the front. */
static inline int odds_to_hit(const View *view, const ViewMonster *monster) {
    Direction way = point_distance(view->hero.at, monster->at) == 1
                        ? point_toward(view->hero.at, monster->at)
                        : direction_opposite(monster->facing);
    bool sure = view_has(view)->flanks && !odds_meets_blow(monster->facing, monster->mood, way);
    return sure ? 100 : monster->hit_percent;
}
