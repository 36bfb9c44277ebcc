#include "engine/minds/guardians.h"

#include "engine/minds/shapes.h"
#include "engine/rules/bodies.h"
#include "engine/rules/harm.h"
#include "engine/rules/hazards.h"

enum { CLEAVE_LENGTH = 3, ROOT_LENGTH = 3, MOST_SAPLINGS = 3, PATTERN_MAX_MOVES = 8 };

typedef struct {
    Blow *moves[PATTERN_MAX_MOVES + 1]; /* ends at NULL */
} Pattern;

static bool follow(Game *game, Monster *guardian, const Pattern *calm, const Pattern *enraged) {
    const Pattern *pattern = monster_is_enraged(guardian) ? enraged : calm;
    if (guardian->beat > PATTERN_MAX_MOVES || !pattern->moves[guardian->beat])
        guardian->beat = 0;
    if (!pattern->moves[guardian->beat](game, guardian))
        return false;
    guardian->beat++;
    return true;
}

/* It does not turn, which is the hero's opening. */
static bool rest(Game *game, Monster *guardian) {
    (void)game;
    guardian->intent = (Intent){.kind = INTENT_WAIT};
    return true;
}

static bool is_within_reach(const Game *game, const Monster *guardian) {
    return steps_to_hero(game, guardian) <= monster_info(guardian->kind)->reach &&
           sees_hero(game, guardian);
}

static bool cleave(Game *game, Monster *guardian) {
    if (!hero_in_line(game, guardian, CLEAVE_LENGTH - 1))
        return false;
    begin_blow(game, guardian, INTENT_STRIKE);
    mark_line(game, guardian, guardian->at, guardian->facing, CLEAVE_LENGTH);
    return true;
}

static bool whirl(Game *game, Monster *guardian) {
    begin_blow(game, guardian, INTENT_STRIKE);
    mark_sides(game, guardian, guardian->at, 1);
    mark_corners(game, guardian, guardian->at);
    return true;
}

bool guardian_gatewarden(Game *game, Monster *guardian) {
    static const Pattern calm = {{cleave, rest, rest, whirl}};
    static const Pattern enraged = {{cleave, rest, rest, whirl, blow_charge, blow_sweep}};
    return follow(game, guardian, &calm, &enraged);
}

static bool roots_along(Game *game, Monster *guardian, Direction way) {
    if (!is_within_reach(game, guardian))
        return false;
    begin_blow(game, guardian, INTENT_STRIKE);
    /* Roots that left no way out would not be a puzzle. */
    if (!hero_can_step_aside(game, way))
        way = direction_right(way);
    mark(game, guardian, game->hero.at);
    mark_line(game, guardian, game->hero.at, way, ROOT_LENGTH);
    mark_line(game, guardian, game->hero.at, direction_opposite(way), ROOT_LENGTH);
    return true;
}

static bool root_row(Game *game, Monster *guardian) {
    return roots_along(game, guardian, EAST);
}

static bool root_column(Game *game, Monster *guardian) {
    return roots_along(game, guardian, SOUTH);
}

static bool root_cage(Game *game, Monster *guardian) {
    if (!is_within_reach(game, guardian))
        return false;
    begin_blow(game, guardian, INTENT_STRIKE);
    mark(game, guardian, game->hero.at);
    Direction way = (Direction)rng_range(&game->dice, NORTH, WEST);
    bool gap_left = false;
    for (int i = 0; i < DIRECTION_COUNT; i++, way = direction_right(way)) {
        Point at = point_step(game->hero.at, way);
        if (!gap_left && !body_at(game, at) && monster_may_enter(grid_terrain(&game->grid, at)))
            gap_left = true;
        else
            mark(game, guardian, at);
    }
    return true;
}

static int sapling_count(const Game *game, Point near, int steps) {
    int count = 0;
    for (int i = 0; i < game->monsters.count; i++) {
        const Monster *monster = &game->monsters.items[i];
        count += monster_is_alive(monster) && monster->kind == MONSTER_SAPLING &&
                 point_distance(monster->at, near) <= steps;
    }
    return count;
}

static bool sow(Game *game, Monster *guardian) {
    Direction way = (Direction)rng_range(&game->dice, NORTH, WEST);
    Point at = point_step(point_ahead(guardian->at, way, 2), direction_right(way));
    if (!terrain_is_bare(game, at) ||
        sapling_count(game, guardian->at, monster_info(guardian->kind)->reach) >= MOST_SAPLINGS)
        return rest(game, guardian);
    guardian->intent = (Intent){.kind = INTENT_SUMMON};
    mark(game, guardian, at);
    return true;
}

bool guardian_root_mother(Game *game, Monster *guardian) {
    static const Pattern calm = {{root_row, root_column, sow, rest, rest}};
    static const Pattern enraged = {{root_row, root_cage, root_column, sow, rest, rest}};
    return follow(game, guardian, &calm, &enraged);
}

/* Two cells wide, on whichever side leaves the hero the other. */
static bool wave(Game *game, Monster *guardian) {
    int reach = monster_info(guardian->kind)->reach;
    if (!hero_in_line(game, guardian, reach - 1))
        return false;
    begin_blow(game, guardian, INTENT_FLOOD);
    Direction side = direction_left(guardian->facing);
    if (grid_walkable(&game->grid, point_step(game->hero.at, direction_opposite(side))) &&
        (rng_percent(&game->dice, 50) ||
         !grid_walkable(&game->grid, point_step(game->hero.at, side))))
        side = direction_opposite(side);
    mark_line(game, guardian, guardian->at, guardian->facing, reach);
    mark_line(game, guardian, point_step(guardian->at, direction_opposite(side)), guardian->facing,
              reach);
    return true;
}

/* A ring two steps out: the safe place is close in. */
static bool whirlpool(Game *game, Monster *guardian) {
    begin_blow(game, guardian, INTENT_FLOOD);
    mark_sides(game, guardian, guardian->at, 2);
    mark_corners(game, guardian, guardian->at);
    return true;
}

bool guardian_makara(Game *game, Monster *guardian) {
    static const Pattern calm = {{wave, blow_lunge, whirl, rest}};
    static const Pattern enraged = {{wave, blow_pounce, whirl, whirlpool, rest, blow_lunge}};
    return follow(game, guardian, &calm, &enraged);
}
