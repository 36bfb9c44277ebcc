#include "bot/repertoire.h"

#include "base/number.h"

enum { PATTERN_SIZE = 9 };

static const Move bite = {INTENT_STRIKE, CUE_IN_LINE, 1, SHAPE_LINE};
static const Move lunge = {INTENT_LUNGE, CUE_IN_LINE, 1, SHAPE_LINE};
static const Move reach = {INTENT_STRIKE, CUE_IN_LINE, 2, SHAPE_LINE};
static const Move sweep = {INTENT_STRIKE, CUE_IN_LINE, 1, SHAPE_ACROSS};
static const Move steal = {INTENT_STEAL, CUE_IN_LINE, 1, SHAPE_ACROSS};
static const Move rust = {INTENT_STRIKE, CUE_BESIDE, 1, SHAPE_SIDES};
static const Move shoot = {INTENT_SHOT, CUE_IN_LINE, 0, SHAPE_LINE};
static const Move charge = {INTENT_CHARGE, CUE_IN_LINE, 0, SHAPE_LINE};
static const Move pounce = {INTENT_LEAP, CUE_IN_LINE, 2, SHAPE_TARGET};
static const Move burst = {INTENT_BURST, CUE_BESIDE, 1, SHAPE_ALL_ROUND};
static const Move kindle = {INTENT_KINDLE, CUE_WITHIN, 0, SHAPE_TARGET};
static const Move corners = {INTENT_STRIKE, CUE_WITHIN, 3, SHAPE_CORNERS};
static const Move ring = {INTENT_RING, CUE_ALWAYS, 0, SHAPE_NOTHING};
static const Move rest = {INTENT_WAIT, CUE_ALWAYS, 0, SHAPE_NOTHING};
static const Move whirl = {INTENT_STRIKE, CUE_ALWAYS, 1, SHAPE_ALL_ROUND};
static const Move root_row = {INTENT_STRIKE, CUE_WITHIN, 0, SHAPE_ROW};
static const Move root_column = {INTENT_STRIKE, CUE_WITHIN, 0, SHAPE_COLUMN};
static const Move root_cage = {INTENT_STRIKE, CUE_WITHIN, 0, SHAPE_TARGET};
static const Move wave = {INTENT_FLOOD, CUE_IN_LINE, 4, SHAPE_LINE};
static const Move whirlpool = {INTENT_FLOOD, CUE_ALWAYS, 2, SHAPE_OUTER_RING};

typedef struct {
    const Move *calm[PATTERN_SIZE], *enraged[PATTERN_SIZE]; /* each ends at NULL */
} Patterns;

static const Patterns patterns[ATTACK_COUNT] = {
    [ATTACK_BITE] = {.calm = {&bite}},
    [ATTACK_LUNGE] = {.calm = {&lunge}},
    [ATTACK_REACH] = {.calm = {&reach}},
    [ATTACK_SWEEP] = {.calm = {&sweep}},
    [ATTACK_RUST] = {.calm = {&rust}},
    [ATTACK_SHOOT] = {.calm = {&shoot}},
    [ATTACK_CHARGE] = {.calm = {&charge}},
    [ATTACK_POUNCE] = {.calm = {&pounce}},
    [ATTACK_SPIN] = {.calm = {&bite}},
    [ATTACK_STEAL] = {.calm = {&steal}},
    [ATTACK_BURST] = {.calm = {&burst}},
    [ATTACK_KINDLE] = {.calm = {&kindle}},
    [ATTACK_CORNERS] = {.calm = {&corners}},
    [ATTACK_RING] = {.calm = {&ring}},
    [ATTACK_PINCH] = {.calm = {&reach}},
    [ATTACK_GATEWARDEN] = {{&reach, &rest, &rest, &whirl},
                           {&reach, &rest, &rest, &whirl, &charge, &sweep}},
    [ATTACK_ROOT_MOTHER] = {{&root_row, &root_column, &rest, &rest, &rest},
                            {&root_row, &root_cage, &root_column, &rest, &rest, &rest}},
    [ATTACK_MAKARA] = {{&wave, &lunge, &whirl, &rest},
                       {&wave, &pounce, &whirl, &whirlpool, &rest, &lunge}},
};

const Move *repertoire_move(const MonsterInfo *info, bool enraged, int *beat) {
    const Patterns *own = &patterns[info->attack];
    const Move *const *pattern = enraged && info->guardian ? own->enraged : own->calm;
    if (!pattern[*beat])
        *beat = 0;
    /* An attack that has no row yet is taken for a bite. */
    return pattern[*beat] ? pattern[*beat] : &bite;
}

static int range_of(const Move *move, const MonsterInfo *info) {
    return move->range > 0 ? move->range : info->reach;
}

static bool is_beside(Point a, Point b) {
    return abs(a.x - b.x) <= 1 && abs(a.y - b.y) <= 1;
}

static bool is_in_line(Point a, Point b) {
    return a.x == b.x || a.y == b.y;
}

bool repertoire_is_cued(const Move *move, const MonsterInfo *info, Point monster, Point hero) {
    int steps = point_distance(monster, hero);
    switch (move->cue) {
    case CUE_IN_LINE:
        return is_in_line(monster, hero) && steps <= range_of(move, info);

    case CUE_BESIDE:
        return is_beside(monster, hero);
    case CUE_WITHIN:
        return steps <= range_of(move, info);
    default:
        return true;
    }
}

bool repertoire_covers(const Move *move, const MonsterInfo *info, Point monster, Point aim,
                       Point at) {
    int steps = point_distance(monster, at);
    switch (move->shape) {
    case SHAPE_LINE:
        return steps <= range_of(move, info) &&
               point_equal(at, point_ahead(monster, point_toward(monster, aim), steps));
    case SHAPE_ACROSS:
        return point_distance(aim, at) <= 1 && is_beside(monster, at);
    case SHAPE_ALL_ROUND:
        return is_beside(monster, at);
    case SHAPE_SIDES:
        return steps == 1;
    case SHAPE_CORNERS:
        return steps == 2 && is_beside(monster, at);
    case SHAPE_OUTER_RING:
        return steps == 2;
    case SHAPE_TARGET:
        return point_equal(aim, at);
    case SHAPE_ROW:
        return aim.y == at.y;
    case SHAPE_COLUMN:
        return aim.x == at.x;
    default:
        return false;
    }
}

bool repertoire_always_covers(const MonsterInfo *info, Point monster, Point at) {
    return info->attack == ATTACK_CORNERS && repertoire_covers(&corners, info, monster, at, at);
}

int repertoire_rests_after(const ViewMonster *monster, int rests) {
    const MonsterInfo *info = monster_info(monster->kind);
    if (intent_is_hostile(&monster->intent))
        return info->rests;
    if (monster->intent.kind == INTENT_STEP)
        return info->gait == GAIT_SLOW && monster->mood == MOOD_HUNTING;
    return max_of(0, rests - 1);
}

static bool fits(const Move *move, IntentKind shown) {
    return move->kind == shown || (move == &pounce && shown == INTENT_LUNGE);
}

int repertoire_beat_after(const ViewMonster *monster, int beat) {
    const MonsterInfo *info = monster_info(monster->kind);
    IntentKind shown = monster->intent.kind;
    bool enraged = 2 * monster->health <= monster->max_health;
    if (!info->guardian || monster->mood != MOOD_HUNTING)
        return beat;
    if (shown == INTENT_WAIT || shown == INTENT_SUMMON)
        return repertoire_move(info, enraged, &beat) == &rest ? beat + 1 : beat;
    /* Looking on for the move that fits picks the pattern up again after a turn that was missed. */
    for (int tries = 0, next = beat; tries < PATTERN_SIZE; tries++, next++)
        if (fits(repertoire_move(info, enraged, &next), shown))
            return next + 1;
    return beat;
}
