#include "bot/expedition/foes.h"

#include "base/number.h"
#include "bot/expedition/prices.h"

enum { WAKING_STEPS = 2, GUARDIAN_WAKING_STEPS = 4, TURNS_BETWEEN_BREATHS = 3 };

void foe_wound(Foe *foe, int damage) {
    foe->health = max_of(0, foe->health - damage);
    if (foe->mood == MOOD_ASLEEP)
        foe->rests = 0;
    if (foe->mood != MOOD_FLEEING)
        foe->mood = MOOD_HUNTING;
}

void foe_wound_at(const Scene *scene, Sketch *sketch, Point at, int damage) {
    int index = sketch_foe_at(scene, sketch, at);
    if (index >= 0)
        foe_wound(&sketch->foes[index], damage);
}

static bool is_vacant(const Scene *scene, const Sketch *sketch, Point at) {
    return !point_equal(at, sketch->hero) && sketch_foe_at(scene, sketch, at) < 0;
}

static bool enter(const Scene *scene, Sketch *sketch, int index, Point to) {
    const MonsterInfo *info = scene->profiles[index].info;
    Foe *foe = &sketch->foes[index];
    Terrain terrain = scene_terrain(scene, to);
    if ((!terrain_info(terrain)->walkable && terrain != TERRAIN_PIT) ||
        !is_vacant(scene, sketch, to))
        return false;
    foe->at = to;
    foe->burns = 0;
    if (info->flies)
        return true;
    if (terrain == TERRAIN_PIT || terrain == TERRAIN_SPIKES)
        foe_wound(foe, terrain == TERRAIN_PIT ? foe->health : terrain_info(terrain)->damage);
    if (terrain == TERRAIN_WATER ? !info->swims : info->gait == GAIT_SWIM && !info->guardian)
        foe->rests = max_of(foe->rests, 1);
    return true;
}

bool foe_shove(const Scene *scene, Sketch *sketch, int index, Direction way) {
    const MonsterInfo *info = scene->profiles[index].info;
    Foe *foe = &sketch->foes[index];
    if (info->guardian || info->gait == GAIT_STILL ||
        !enter(scene, sketch, index, point_step(foe->at, way)))
        return false;
    foe->plan = PLAN_REST;
    return true;
}

bool foe_threatens(const Scene *scene, const Sketch *sketch, int index, Point at) {
    const Profile *profile = &scene->profiles[index];
    const Foe *foe = &sketch->foes[index];
    if (foe->plan == PLAN_SHOWN)
        return intent_marks(&profile->seen->intent, at);
    return foe->plan == PLAN_MOVE &&
           repertoire_covers(foe->move, profile->info, foe->at, foe->aim, at);
}

static void hit_hero(const Scene *scene, Sketch *sketch, int index, IntentKind kind) {
    const Profile *profile = &scene->profiles[index];
    const Hero *hero = &scene->delver->view->hero;
    if (kind == INTENT_WEB) {
        sketch->price += 2 * TURN_PRICE;
        sketch->webbed = true;
    } else if (kind == INTENT_STEAL || health_lost_to(hero, kind, profile->seen->attack) > 0) {
        sketch->price += profile->blow_price;
        sketch->health -= profile->blow_health;
        sketch->price += sketch->health <= 0 ? DEATH_PRICE / 2 : 0;
    }
}

static void charge_past(const Scene *scene, Sketch *sketch, int index) {
    Foe *foe = &sketch->foes[index];
    int run = 0;
    while (run < scene->profiles[index].info->reach &&
           enter(scene, sketch, index, point_step(foe->at, foe->facing)))
        run++;
    foe->rests = run < scene->profiles[index].info->reach ? 2 : 1;
}

static void attack(const Scene *scene, Sketch *sketch, int index) {
    const Profile *profile = &scene->profiles[index];
    Foe *foe = &sketch->foes[index];
    IntentKind kind = foe->plan == PLAN_SHOWN ? profile->seen->intent.kind : foe->move->kind;
    for (int i = 0; kind != INTENT_WEB && i < scene->foe_count; i++)
        if (i != index && foe_threatens(scene, sketch, index, sketch->foes[i].at))
            foe_wound(&sketch->foes[i], profile->seen->attack);
    if (foe_threatens(scene, sketch, index, sketch->hero)) {
        hit_hero(scene, sketch, index, kind);
    } else if (kind == INTENT_LUNGE || kind == INTENT_LEAP) {
        enter(scene, sketch, index, foe->aim);
        if (!monster_keeps_footing(profile->info, scene_terrain(scene, foe->aim)))
            foe->rests = max_of(foe->rests, 1);
    } else if (kind == INTENT_CHARGE) {
        charge_past(scene, sketch, index);
    }
    if (kind == INTENT_BURST)
        foe->health = 0;
}

void foes_act(const Scene *scene, Sketch *sketch) {
    for (int i = 0; i < scene->foe_count; i++) {
        Foe *foe = &sketch->foes[i];
        if (foe->health == 0)
            continue;
        if (foe->plan == PLAN_STEP)
            enter(scene, sketch, i, foe->aim);
        else if (foe->plan != PLAN_REST)
            attack(scene, sketch, i);
        if (foe->burns > 0) {
            foe->burns--;
            foe_wound(foe, terrain_info(TERRAIN_FIRE)->damage);
        }
    }
}

static bool plan_step(const Scene *scene, const Sketch *sketch, Foe *foe, Direction way) {
    Point to = point_step(foe->at, way);
    ViewCell cell = view_cell(scene->delver->view, to);
    if ((cell.terrain != TERRAIN_FLOOR && !monster_may_enter(cell.terrain)) ||
        !is_vacant(scene, sketch, to))
        return false;
    foe->facing = way;
    foe->aim = to;
    foe->plan = cell.item == ITEM_NONE ? PLAN_STEP : PLAN_REST;
    return true;
}

/* Nearer to `goal`, or with a `sign` of -1 farther from it. */
static bool plan_approach(const Scene *scene, const Sketch *sketch, Foe *foe, Point goal,
                          int sign) {
    Direction way = point_toward(foe->at, goal);
    int steps = point_distance(foe->at, goal);
    for (int i = 0; i < DIRECTION_COUNT; i++, way = direction_right(way))
        if (point_distance(point_step(foe->at, way), goal) == steps - sign &&
            plan_step(scene, sketch, foe, way))
            return true;
    return false;
}

static bool plan_attack(const Sketch *sketch, Foe *foe, const Profile *profile) {
    const MonsterInfo *info = profile->info;
    foe->move = repertoire_move(info, 2 * foe->health <= profile->seen->max_health, &foe->beat);
    if (!repertoire_is_cued(foe->move, info, foe->at, sketch->hero))
        return false;
    foe->beat++;
    if (foe->move->shape == SHAPE_NOTHING)
        return true;
    foe->plan = PLAN_MOVE;
    foe->aim = sketch->hero;
    foe->rests = info->rests;
    foe->facing = point_toward(foe->at, sketch->hero);
    if (info->gait == GAIT_SIDLE)
        foe->facing = direction_left(foe->facing);
    return true;
}

static void plan_round(const Scene *scene, const Sketch *sketch, Foe *foe, const Profile *profile) {
    const MonsterInfo *info = profile->info;
    if (info->patrol && foe->mood == MOOD_CALM)
        foe->facing = patrol_direction(info->patrol, foe->patrol_step++);
    else if (info->gait != GAIT_LEFT_HAND)
        return;
    if (point_equal(point_step(foe->at, foe->facing), sketch->hero))
        plan_attack(sketch, foe, profile);
    else if (!plan_step(scene, sketch, foe, foe->facing) && !info->patrol)
        plan_step(scene, sketch, foe, direction_right(foe->facing));
}

static void plan_hunt(const Scene *scene, const Sketch *sketch, Foe *foe, const Profile *profile) {
    Gait gait = profile->info->gait;
    if (plan_attack(sketch, foe, profile) || gait == GAIT_STILL)
        return;
    if (gait == GAIT_LEFT_HAND) {
        plan_round(scene, sketch, foe, profile);
    } else if (gait == GAIT_MIRROR) {
        if (sketch->stepped != DIRECTION_COUNT)
            plan_step(scene, sketch, foe, direction_opposite(sketch->stepped));
    } else if (plan_approach(scene, sketch, foe, sketch->hero, 1)) {
        foe->rests = gait == GAIT_SLOW;
    }
}

static bool notices(const Scene *scene, const Sketch *sketch, const Foe *foe,
                    const MonsterInfo *info) {
    int steps = point_distance(foe->at, sketch->hero);
    if (info->guardian)
        return steps <= GUARDIAN_WAKING_STEPS;
    if (foe->mood == MOOD_ASLEEP)
        return !scene->soft_footed && steps <= WAKING_STEPS;
    if (!scene->soft_footed)
        return info->hunter;
    return info->hunter && steps <= 2 && point_toward(sketch->hero, foe->at) != foe->facing;
}

static void plan(const Scene *scene, const Sketch *sketch, Foe *foe, const Profile *profile) {
    if ((foe->mood == MOOD_CALM || foe->mood == MOOD_ASLEEP) &&
        notices(scene, sketch, foe, profile->info))
        foe->mood = MOOD_HUNTING;
    if (foe->mood == MOOD_ASLEEP)
        return;
    if (sketch->lure_turns > sketch->turns && !profile->info->guardian) {
        foe->facing = point_toward(foe->at, sketch->lure);
        if (point_distance(foe->at, sketch->lure) > 1 && profile->info->gait != GAIT_STILL)
            plan_approach(scene, sketch, foe, sketch->lure, 1);
    } else if (foe->mood == MOOD_FLEEING) {
        if ((scene->delver->view->turn + sketch->turns + 1) % TURNS_BETWEEN_BREATHS != 0)
            plan_approach(scene, sketch, foe, sketch->hero, -1);
    } else if (foe->mood == MOOD_CALM) {
        plan_round(scene, sketch, foe, profile);
    } else {
        plan_hunt(scene, sketch, foe, profile);
    }
}

void foes_plan(const Scene *scene, Sketch *sketch) {
    for (int i = 0; i < scene->foe_count; i++) {
        Foe *foe = &sketch->foes[i];
        foe->plan = PLAN_REST;
        if (foe->rests > 0)
            foe->rests--;
        else if (foe->health > 0)
            plan(scene, sketch, foe, &scene->profiles[i]);
    }
}
