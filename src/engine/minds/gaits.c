#include "engine/minds/gaits.h"

#include "engine/minds/attacks.h"
#include "engine/minds/shapes.h"
#include "engine/rules/bodies.h"
#include "engine/rules/harm.h"
#include "engine/rules/hazards.h"
#include "engine/rules/lure.h"
#include "engine/rules/patrol.h"

enum { WANDER_PERCENT = 30, FLUTTER_PERCENT = 50, TURNS_BETWEEN_BREATHS = 3, CROWDING_STEPS = 3 };

void trails_start(Trails *trails, Game *game) {
    trails->game = game;
    flood_start(&trails->to_hero, &game->grid, game->hero.at, monster_may_enter);
    if (lure_is_ringing(game))
        flood_start(&trails->to_lure, &game->grid, game->lure, monster_may_enter);
}

static bool is_free(const Game *game, const Monster *monster, Point at) {
    Terrain terrain = grid_terrain(&game->grid, at);
    bool flies_over =
        monster_info(monster->kind)->flies && (terrain == TERRAIN_PIT || terrain == TERRAIN_SPIKES);
    return (monster_may_enter(terrain) || flies_over) && !body_at(game, at);
}

static bool has_item(const Game *game, Point at) {
    return grid_get(&game->grid, at).item != ITEM_NONE;
}

static void show_step(const Game *game, Monster *monster, Direction way) {
    Point to = point_step(monster->at, way);
    monster->facing = way;
    monster->intent = (Intent){
        .kind = has_item(game, to) ? INTENT_KICK : INTENT_STEP, .cell_count = 1, .cells = {to}};
}

static void try_step(const Game *game, Monster *monster, Direction way) {
    Point to = point_step(monster->at, way);
    if (is_free(game, monster, to) && !has_item(game, to))
        show_step(game, monster, way);
}

/* The free neighbour of `from` that is fewest steps from the flood's origin, or with a `sign` of
 * -1 most; DIRECTION_COUNT if none beats `to_beat`. An item in the way counts as a step more. */
static Direction best_way(Flood *flood, const Game *game, const Monster *monster, Point from,
                          int sign, int to_beat) {
    Direction best = DIRECTION_COUNT;
    Direction way = point_toward(from, flood->origin);
    to_beat *= 2 * sign;
    for (int i = 0; i < DIRECTION_COUNT; i++, way = direction_right(way)) {
        Point to = point_step(from, way);
        if (!is_free(game, monster, to))
            continue;
        int score = 2 * sign * flood_steps(flood, to) + has_item(game, to);
        if (score < to_beat) {
            to_beat = score;
            best = way;
        }
    }
    return best;
}

static bool step_nearer(Flood *flood, const Game *game, Monster *monster) {
    Direction way = best_way(flood, game, monster, monster->at, 1, flood_steps(flood, monster->at));
    if (way != DIRECTION_COUNT)
        show_step(game, monster, way);
    return way != DIRECTION_COUNT;
}

static void chase(Trails *trails, Monster *monster) {
    const Game *game = trails->game;
    if (step_nearer(&trails->to_hero, game, monster))
        return;
    int steps = flood_steps(&trails->to_hero, monster->at);
    Direction toward = point_toward(monster->at, game->hero.at);
    if (steps == FLOOD_FAR && !sees_hero(game, monster))
        monster->mood = MOOD_CALM;
    else if (steps == FLOOD_FAR)
        try_step(game, monster, toward);
    else if (steps <= CROWDING_STEPS) /* Those behind fan out, so that a pack surrounds. */
        try_step(game, monster, monster->id % 2 ? direction_left(toward) : direction_right(toward));
}

static void stand(Trails *trails, Monster *monster) {
    (void)trails, (void)monster;
}

static void plod(Trails *trails, Monster *monster) {
    chase(trails, monster);
    monster->beat = monster->intent.kind != INTENT_WAIT;
}

static void flutter(Trails *trails, Monster *monster) {
    if (rng_percent(&trails->game->dice, FLUTTER_PERCENT))
        try_step(trails->game, monster, patrol_advance(trails->game, monster));
    else
        chase(trails, monster);
}

static void hop(Trails *trails, Monster *monster) {
    const Game *game = trails->game;
    Direction way = point_toward(monster->at, game->hero.at);
    Point to = point_ahead(monster->at, way, 2);
    if (is_free(game, monster, to) && !has_item(game, to) &&
        point_distance(to, game->hero.at) < steps_to_hero(game, monster)) {
        begin_blow(game, monster, INTENT_LEAP);
        mark(game, monster, to);
    } else {
        chase(trails, monster);
    }
}

static void swim(Trails *trails, Monster *monster) {
    const Game *game = trails->game;
    chase(trails, monster);
    if (monster->intent.kind != INTENT_STEP)
        return;
    Point first = monster->intent.cells[0];
    if (grid_terrain(&game->grid, first) != TERRAIN_WATER) {
        if (!monster_info(monster->kind)->guardian)
            monster->beat = 1;
        return;
    }
    Flood *flood = &trails->to_hero;
    Direction way = best_way(flood, game, monster, first, 1, flood_steps(flood, first));
    if (way != DIRECTION_COUNT && !has_item(game, point_step(first, way)))
        mark(game, monster, point_step(first, way));
}

static void sidle(Trails *trails, Monster *monster) {
    chase(trails, monster);
    if (monster->intent.kind == INTENT_STEP)
        monster->facing = direction_left(monster->facing);
}

/* Turning left only where a wall has just ended keeps it from circling in the open. */
static void follow_wall(Trails *trails, Monster *monster) {
    const Game *game = trails->game;
    Direction way = direction_left(monster->facing);
    Point behind = point_step(point_step(monster->at, way), direction_opposite(monster->facing));
    if (monster_may_enter(grid_terrain(&game->grid, behind)))
        way = monster->facing;
    for (int i = 0; i < DIRECTION_COUNT && monster->intent.kind == INTENT_WAIT; i++) {
        if (point_equal(point_step(monster->at, way), game->hero.at) &&
            attack_plan(trails->game, monster))
            return;
        try_step(game, monster, way);
        way = direction_right(way);
    }
}

static void mirror(Trails *trails, Monster *monster) {
    if (trails->game->scratch.facts.hero_stepped)
        try_step(trails->game, monster, direction_opposite(trails->game->hero.facing));
}

static void wander(Trails *trails, Monster *monster) {
    Game *game = trails->game;
    const MonsterInfo *info = monster_info(monster->kind);
    if (info->guardian ||
        (!info->patrol && info->gait != GAIT_FLUTTER && !rng_percent(&game->dice, WANDER_PERCENT)))
        return;
    monster->facing = patrol_advance(game, monster);
    Point to = point_step(monster->at, monster->facing);
    bool beached = info->gait == GAIT_SWIM && grid_terrain(&game->grid, to) != TERRAIN_WATER;
    if (point_equal(to, game->hero.at))
        attack_plan(game, monster);
    else if (patrol_is_clear(game, to) && !beached)
        show_step(game, monster, monster->facing);
}

typedef struct {
    void (*calm)(Trails *trails, Monster *monster);
    void (*hunting)(Trails *trails, Monster *monster);
} Steps;

static const Steps gaits[GAIT_COUNT] = {
    [GAIT_STILL] = {stand, stand},   [GAIT_WALK] = {wander, chase},
    [GAIT_SLOW] = {wander, plod},    [GAIT_FLUTTER] = {wander, flutter},
    [GAIT_HOP] = {wander, hop},      [GAIT_SWIM] = {wander, swim},
    [GAIT_SIDLE] = {wander, sidle},  [GAIT_LEFT_HAND] = {follow_wall, follow_wall},
    [GAIT_MIRROR] = {stand, mirror},
};

void gait_roam(Trails *trails, Monster *monster) {
    gaits[monster_info(monster->kind)->gait].calm(trails, monster);
}

void gait_hunt(Trails *trails, Monster *monster) {
    gaits[monster_info(monster->kind)->gait].hunting(trails, monster);
}

void gait_flee(Trails *trails, Monster *monster) {
    const Game *game = trails->game;
    Flood *flood = &trails->to_hero;
    if (game->turn % TURNS_BETWEEN_BREATHS == 0)
        return;
    Direction way =
        best_way(flood, game, monster, monster->at, -1, flood_steps(flood, monster->at));
    if (way != DIRECTION_COUNT)
        show_step(game, monster, way);
}

void gait_follow_lure(Trails *trails, Monster *monster) {
    const Game *game = trails->game;
    monster->facing = point_toward(monster->at, game->lure);
    if (point_distance(monster->at, game->lure) > 1 &&
        monster_info(monster->kind)->gait != GAIT_STILL)
        step_nearer(&trails->to_lure, game, monster);
}
