#include "engine/minds/gaits.h"

#include "engine/minds/attacks.h"
#include "engine/minds/marks.h"
#include "engine/rules/bodies.h"
#include "engine/rules/chance.h"
#include "engine/rules/harm.h"
#include "engine/rules/hazards.h"
#include "engine/rules/lure.h"
#include "engine/rules/patrol.h"

enum { WANDER_PERCENT = 30, FLUTTER_PERCENT = 50, TURNS_BETWEEN_BREATHS = 3, CROWDING_STEPS = 3 };

void trails_start(Trails *trails, World *world) {
    trails->world = world;
    flood_start(&trails->to_hero, &world->grid, world->hero.at, monster_may_enter);
    if (world->water >= HIGHEST_WATER)
        flood_start(&trails->to_hero_afloat, &world->grid, world->hero.at, swimmer_may_enter);
    if (lure_is_ringing(world))
        flood_start(&trails->to_lure, &world->grid, world->lure, monster_may_enter);
}

static bool is_afloat(const Monster *monster) {
    return monster_info(monster->kind)->swims || monster_info(monster->kind)->flies;
}

static Flood *way_to_hero(Trails *trails, const Monster *monster) {
    bool swims_there = trails->world->water >= HIGHEST_WATER && is_afloat(monster);
    return swims_there ? &trails->to_hero_afloat : &trails->to_hero;
}

static bool is_free(const World *world, const Monster *monster, Point at) {
    Terrain terrain = grid_terrain(&world->grid, at);
    bool flies_over =
        monster_info(monster->kind)->flies && (terrain == TERRAIN_PIT || terrain == TERRAIN_SPIKES);
    return ((is_afloat(monster) ? swimmer_may_enter : monster_may_enter)(terrain) || flies_over) &&
           !body_at(world, at);
}

static bool has_item(const World *world, Point at) {
    return grid_get(&world->grid, at).item != ITEM_NONE;
}

static void show_step(const World *world, Monster *monster, Direction way) {
    Point to = point_step(monster->at, way);
    monster->facing = way;
    monster->intent = (Intent){
        .kind = has_item(world, to) ? INTENT_KICK : INTENT_STEP, .cell_count = 1, .cells = {to}};
}

static void try_step(const World *world, Monster *monster, Direction way) {
    Point to = point_step(monster->at, way);
    if (is_free(world, monster, to) && !has_item(world, to))
        show_step(world, monster, way);
}

/* The free neighbour of `from` that is fewest steps from the flood's origin, or with a `sign` of
 * -1 most; DIRECTION_COUNT if none beats `to_beat`. An item in the way counts as a step more. */
static Direction best_way(Flood *flood, const World *world, const Monster *monster, Point from,
                          int sign, int to_beat) {
    Direction best = DIRECTION_COUNT;
    Direction way = point_toward(from, flood->origin);
    to_beat *= 2 * sign;
    for (int i = 0; i < DIRECTION_COUNT; i++, way = direction_right(way)) {
        Point to = point_step(from, way);
        if (!is_free(world, monster, to))
            continue;
        int score = 2 * sign * flood_steps(flood, to) + has_item(world, to);
        if (score < to_beat) {
            to_beat = score;
            best = way;
        }
    }
    return best;
}

static bool step_nearer(Flood *flood, const World *world, Monster *monster) {
    Direction way =
        best_way(flood, world, monster, monster->at, 1, flood_steps(flood, monster->at));
    if (way != DIRECTION_COUNT)
        show_step(world, monster, way);
    return way != DIRECTION_COUNT;
}

static void chase(Trails *trails, Monster *monster) {
    const World *world = trails->world;
    if (step_nearer(way_to_hero(trails, monster), world, monster))
        return;
    int steps = flood_steps(way_to_hero(trails, monster), monster->at);
    Direction toward = point_toward(monster->at, world->hero.at);
    if (steps == FLOOD_FAR && !sees_hero(world, monster))
        monster->mood = MOOD_CALM;
    else if (steps == FLOOD_FAR)
        try_step(world, monster, toward);
    else if (steps <= CROWDING_STEPS) /* Those behind fan out, so that a pack surrounds. */
        try_step(world, monster,
                 monster->id % 2 ? direction_left(toward) : direction_right(toward));
}

static void stand(Trails *trails, Monster *monster) {
    (void)trails, (void)monster;
}

static void plod(Trails *trails, Monster *monster) {
    chase(trails, monster);
    monster->rests = monster->intent.kind != INTENT_WAIT;
}

static void flutter(Trails *trails, Monster *monster) {
    if (chance_percent(trails->world, FLUTTER_PERCENT))
        try_step(trails->world, monster, patrol_advance(trails->world, monster));
    else
        chase(trails, monster);
}

static void hop(Trails *trails, Monster *monster) {
    const World *world = trails->world;
    Direction way = point_toward(monster->at, world->hero.at);
    Point to = point_ahead(monster->at, way, 2);
    if (is_free(world, monster, to) && !has_item(world, to) &&
        point_distance(to, world->hero.at) < steps_to_hero(world, monster)) {
        begin_blow(world, monster, INTENT_LEAP);
        mark(world, monster, to);
    } else {
        chase(trails, monster);
    }
}

static void swim(Trails *trails, Monster *monster) {
    const World *world = trails->world;
    chase(trails, monster);
    if (monster->intent.kind != INTENT_STEP)
        return;
    Point first = monster->intent.cells[0];
    if (!terrain_is_water(grid_terrain(&world->grid, first))) {
        if (!monster_info(monster->kind)->guardian)
            monster->rests = 1;
        return;
    }
    Flood *flood = way_to_hero(trails, monster);
    Direction way = best_way(flood, world, monster, first, 1, flood_steps(flood, first));
    if (way != DIRECTION_COUNT && !has_item(world, point_step(first, way)))
        mark(world, monster, point_step(first, way));
}

static void sidle(Trails *trails, Monster *monster) {
    chase(trails, monster);
    if (monster->intent.kind == INTENT_STEP)
        monster->facing = direction_left(monster->facing);
}

/* Turning left only where a wall has just ended keeps it from circling in the open. */
static void follow_wall(Trails *trails, Monster *monster) {
    const World *world = trails->world;
    Direction way = direction_left(monster->facing);
    Point behind = point_step(point_step(monster->at, way), direction_opposite(monster->facing));
    if (monster_may_enter(grid_terrain(&world->grid, behind)))
        way = monster->facing;
    for (int i = 0; i < DIRECTION_COUNT && monster->intent.kind == INTENT_WAIT; i++) {
        if (point_equal(point_step(monster->at, way), world->hero.at) &&
            attack_plan(trails->world, monster))
            return;
        try_step(world, monster, way);
        way = direction_right(way);
    }
}

static void mirror(Trails *trails, Monster *monster) {
    if (trails->world->step.hero_stepped)
        try_step(trails->world, monster, direction_opposite(trails->world->hero.facing));
}

static void back_away(Trails *trails, Monster *monster) {
    Flood *flood = way_to_hero(trails, monster);
    Direction way =
        best_way(flood, trails->world, monster, monster->at, -1, flood_steps(flood, monster->at));
    if (way != DIRECTION_COUNT)
        show_step(trails->world, monster, way);
}

/* False if it can get no nearer. */
static bool make_for(const World *world, Monster *monster, Point goal) {
    Flood flood;
    flood_start(&flood, &world->grid, goal, monster_may_enter);
    return step_nearer(&flood, world, monster);
}

static void forage(Trails *trails, Monster *monster) {
    Point ration;
    if (!find_ration(trails->world, monster, &ration) || !make_for(trails->world, monster, ration))
        chase(trails, monster);
}

static void dart(Trails *trails, Monster *monster) {
    if (monster->pattern_step == 0) {
        chase(trails, monster);
        return;
    }
    monster->pattern_step--;
    back_away(trails, monster);
}

static void encircle(Trails *trails, Monster *monster) {
    const World *world = trails->world;
    const Monster *partner = partner_of(world, monster);
    Point hero = world->hero.at;
    if (partner && partner->id < monster->id) {
        Point far_side = point_step(hero, point_toward(partner->at, hero));
        if (monster_may_enter(grid_terrain(&world->grid, far_side)) &&
            make_for(world, monster, far_side))
            return;
    }
    chase(trails, monster);
}

static void keep_aloof(Trails *trails, Monster *monster) {
    if (steps_to_hero(trails->world, monster) == 1)
        back_away(trails, monster);
    else
        chase(trails, monster);
}

static void wander(Trails *trails, Monster *monster) {
    World *world = trails->world;
    const MonsterInfo *info = monster_info(monster->kind);
    if (info->guardian ||
        (!info->patrol && info->gait != GAIT_FLUTTER && !chance_percent(world, WANDER_PERCENT)))
        return;
    monster->facing = patrol_advance(world, monster);
    Point to = point_step(monster->at, monster->facing);
    bool beached = info->gait == GAIT_SWIM && grid_terrain(&world->grid, to) != TERRAIN_WATER;
    if (point_equal(to, world->hero.at))
        attack_plan(world, monster);
    else if (patrol_is_clear(world, to) && !beached)
        show_step(world, monster, monster->facing);
}

typedef struct {
    void (*calm)(Trails *trails, Monster *monster);
    void (*hunting)(Trails *trails, Monster *monster);
} Steps;

static const Steps gaits[GAIT_COUNT] = {
    [GAIT_STILL] = {stand, stand},        [GAIT_WALK] = {wander, chase},
    [GAIT_SLOW] = {wander, plod},         [GAIT_FLUTTER] = {wander, flutter},
    [GAIT_HOP] = {wander, hop},           [GAIT_SWIM] = {wander, swim},
    [GAIT_SIDLE] = {wander, sidle},       [GAIT_LEFT_HAND] = {follow_wall, follow_wall},
    [GAIT_MIRROR] = {stand, mirror},      [GAIT_FORAGE] = {wander, forage},
    [GAIT_DART] = {wander, dart},         [GAIT_ROLL] = {stand, stand},
    [GAIT_ENCIRCLE] = {wander, encircle}, [GAIT_ALOOF] = {wander, keep_aloof},
};

void gait_roam(Trails *trails, Monster *monster) {
    gaits[monster_info(monster->kind)->gait].calm(trails, monster);
}

void gait_hunt(Trails *trails, Monster *monster) {
    gaits[monster_info(monster->kind)->gait].hunting(trails, monster);
}

void gait_flee(Trails *trails, Monster *monster) {
    if (chance_beat(trails->world, 0, TURNS_BETWEEN_BREATHS) != 0)
        back_away(trails, monster);
}

void gait_follow_lure(Trails *trails, Monster *monster) {
    const World *world = trails->world;
    monster->facing = point_toward(monster->at, world->lure);
    if (point_distance(monster->at, world->lure) > 1 &&
        monster_info(monster->kind)->gait != GAIT_STILL)
        step_nearer(&trails->to_lure, world, monster);
}
