#include "engine/minds/guardians.h"

#include "engine/minds/figures.h"
#include "engine/minds/marks.h"
#include "engine/minds/ploys.h"
#include "engine/rules/bodies.h"
#include "engine/rules/chance.h"
#include "engine/rules/harm.h"
#include "engine/rules/hazards.h"

enum { CLEAVE_LENGTH = 3, ROOT_LENGTH = 3, MOST_SAPLINGS = 3, PATTERN_MAX_MOVES = 8 };

typedef struct {
    Blow *moves[PATTERN_MAX_MOVES + 1]; /* ends at NULL */
} Pattern;

static bool follow(World *world, Monster *guardian, const Pattern *calm, const Pattern *enraged) {
    const Pattern *pattern = monster_is_enraged(guardian) ? enraged : calm;
    if (guardian->pattern_step > PATTERN_MAX_MOVES || !pattern->moves[guardian->pattern_step])
        guardian->pattern_step = 0;
    if (!pattern->moves[guardian->pattern_step](world, guardian))
        return false;
    guardian->pattern_step++;
    return true;
}

/* It does not turn, which is the hero's opening. */
static bool rest(World *world, Monster *guardian) {
    (void)world;
    guardian->intent = (Intent){.kind = INTENT_WAIT};
    return true;
}

/* For a move that a hero who stays close could put off for ever. */
static bool or_else_sweep(World *world, Monster *guardian, Blow *move) {
    return move(world, guardian) || blow_sweep(world, guardian);
}

static bool cleave(World *world, Monster *guardian) {
    if (!hero_in_line(world, guardian, CLEAVE_LENGTH - 1))
        return false;
    begin_blow(world, guardian, INTENT_STRIKE);
    mark_line(world, guardian, guardian->at, guardian->facing, CLEAVE_LENGTH);
    return true;
}

static bool whirl(World *world, Monster *guardian) {
    begin_blow(world, guardian, INTENT_STRIKE);
    mark_sides(world, guardian, guardian->at, 1);
    mark_corners(world, guardian, guardian->at);
    return true;
}

bool guardian_gatewarden(World *world, Monster *guardian) {
    static const Pattern calm = {{cleave, rest, rest, whirl}};
    static const Pattern enraged = {{cleave, rest, rest, whirl, blow_charge, blow_sweep}};
    return follow(world, guardian, &calm, &enraged);
}

static bool roots_along(World *world, Monster *guardian, Direction way) {
    if (!hero_in_range(world, guardian, 1))
        return false;
    begin_blow(world, guardian, INTENT_STRIKE);
    /* Roots that left no way out would not be a puzzle. */
    if (!hero_can_step_aside(world, way))
        way = direction_right(way);
    mark(world, guardian, world->hero.at);
    mark_line(world, guardian, world->hero.at, way, ROOT_LENGTH);
    mark_line(world, guardian, world->hero.at, direction_opposite(way), ROOT_LENGTH);
    return true;
}

static bool root_row(World *world, Monster *guardian) {
    return roots_along(world, guardian, EAST);
}

static bool root_column(World *world, Monster *guardian) {
    return roots_along(world, guardian, SOUTH);
}

static bool root_cage(World *world, Monster *guardian) {
    if (!hero_in_range(world, guardian, 1))
        return false;
    begin_blow(world, guardian, INTENT_STRIKE);
    mark(world, guardian, world->hero.at);
    Direction way = (Direction)chance_among(world, DIRECTION_COUNT);
    bool gap_left = false;
    for (int i = 0; i < DIRECTION_COUNT; i++, way = direction_right(way)) {
        Point at = point_step(world->hero.at, way);
        if (!gap_left && !body_at(world, at) && monster_may_enter(grid_terrain(&world->grid, at)))
            gap_left = true;
        else
            mark(world, guardian, at);
    }
    return true;
}

static int sapling_count(const World *world, Point near, int steps) {
    int count = 0;
    for (int i = 0; i < world->monsters.count; i++) {
        const Monster *monster = &world->monsters.items[i];
        count += monster_is_alive(monster) && monster->kind == MONSTER_SAPLING &&
                 point_distance(monster->at, near) <= steps;
    }
    return count;
}

static bool sow(World *world, Monster *guardian) {
    Direction way = (Direction)chance_among(world, DIRECTION_COUNT);
    Point at = point_step(point_ahead(guardian->at, way, 2), direction_right(way));
    if (!terrain_is_bare(world, at) ||
        sapling_count(world, guardian->at, monster_info(guardian->kind)->reach) >= MOST_SAPLINGS)
        return rest(world, guardian);
    guardian->intent = (Intent){.kind = INTENT_SUMMON};
    mark(world, guardian, at);
    return true;
}

bool guardian_root_mother(World *world, Monster *guardian) {
    static const Pattern calm = {{root_row, root_column, sow, rest, rest}};
    static const Pattern enraged = {{root_row, root_cage, root_column, sow, rest, rest}};
    return follow(world, guardian, &calm, &enraged);
}

/* Two cells wide, on whichever side leaves the hero the other. */
static bool wave(World *world, Monster *guardian) {
    int reach = monster_info(guardian->kind)->reach;
    if (!hero_in_line(world, guardian, reach - 1))
        return false;
    begin_blow(world, guardian, INTENT_FLOOD);
    Direction side = direction_left(guardian->facing);
    if (grid_walkable(&world->grid, point_step(world->hero.at, direction_opposite(side))) &&
        (chance_percent(world, 50) ||
         !grid_walkable(&world->grid, point_step(world->hero.at, side))))
        side = direction_opposite(side);
    mark_line(world, guardian, guardian->at, guardian->facing, reach);
    mark_line(world, guardian, point_step(guardian->at, direction_opposite(side)), guardian->facing,
              reach);
    return true;
}

/* A ring two steps out: the safe place is close in. */
static bool whirlpool(World *world, Monster *guardian) {
    begin_blow(world, guardian, INTENT_FLOOD);
    mark_sides(world, guardian, guardian->at, 2);
    mark_corners(world, guardian, guardian->at);
    return true;
}

bool guardian_makara(World *world, Monster *guardian) {
    static const Pattern calm = {{wave, blow_lunge, whirl, rest}};
    static const Pattern enraged = {{wave, blow_pounce, whirl, whirlpool, rest, blow_lunge}};
    return follow(world, guardian, &calm, &enraged);
}

static bool flail(World *world, Monster *guardian) {
    return or_else_sweep(world, guardian, blow_thresh);
}

bool guardian_miller(World *world, Monster *guardian) {
    static const Pattern calm = {{show_dust, blow_sweep, rest, blow_push, rest}};
    static const Pattern enraged = {{show_dust, flail, blow_push, rest, blow_charge, rest}};
    return follow(world, guardian, &calm, &enraged);
}

static bool chant(World *world, Monster *guardian) {
    return or_else_sweep(world, guardian, blow_chant);
}

bool guardian_abbess(World *world, Monster *guardian) {
    static const Pattern calm = {{blow_foretell, chant, blow_lunge, rest}};
    static const Pattern enraged = {{blow_foretell, blow_swap, whirl, chant, blow_lunge, rest}};
    return follow(world, guardian, &calm, &enraged);
}

static bool lob(World *world, Monster *guardian) {
    return or_else_sweep(world, guardian, blow_lob);
}

static bool breathe(World *world, Monster *guardian) {
    if (!cleave(world, guardian))
        return false;
    guardian->intent.kind = INTENT_LOB;
    return true;
}

static bool wall_in(World *world, Monster *guardian) {
    return show_wall(world, guardian) || rest(world, guardian);
}

bool guardian_furnace(World *world, Monster *guardian) {
    static const Pattern calm = {{lob, breathe, whirl, rest, rest}};
    static const Pattern enraged = {{wall_in, lob, breathe, whirl, rest, rest}};
    return follow(world, guardian, &calm, &enraged);
}

static bool sting(World *world, Monster *guardian) {
    return or_else_sweep(world, guardian, blow_sting);
}

bool guardian_naga(World *world, Monster *guardian) {
    static const Pattern calm = {{show_hook, blow_lunge, sting, show_sluice, rest}};
    static const Pattern enraged = {{blow_foretell, wave, blow_lunge, sting, show_sluice, rest}};
    return follow(world, guardian, &calm, &enraged);
}
