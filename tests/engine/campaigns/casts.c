/* Whom a run of the Deep Well meets, and in what company, judged from the finished floors. */
#include "engine/grid/rects.h"
#include "engine/levels/reach.h"
#include "support/descent.h"
#include "support/scenario.h"

#include <string.h>

enum { RUNS = 200, MOST_SPAWNS = 64 };

/* The spawns of one floor, by the company that each keeps. */
typedef struct {
    Reach rooms[MOST_SPAWNS];
    int company[MOST_SPAWNS]; /* itself included */
    bool is_mixed[MOST_SPAWNS];
} Seating;

/* Rooms are what doors and the reeds in doorways part: cells with a wall on two opposite sides. */
static bool is_doorway(const Grid *grid, Point at) {
    Terrain terrain = grid_terrain(grid, at);
    if (terrain != TERRAIN_REEDS)
        return terrain == TERRAIN_DOOR;
    bool walled[DIRECTION_COUNT];
    for (Direction way = NORTH; way < DIRECTION_COUNT; way++) {
        Terrain side = grid_terrain(grid, point_step(at, way));
        walled[way] =
            side == TERRAIN_WALL || side == TERRAIN_SIDE_WALL || terrain_moves_water(side);
    }
    return (walled[NORTH] && walled[SOUTH]) || (walled[EAST] && walled[WEST]);
}

/* The climb has no doors: each of its terraces is a room. */
static Reach room_round(const Level *level, Point inside) {
    Grid room = grid_create(level->grid.width, level->grid.height, TERRAIN_ROCK);
    FOR_EACH_CELL (at, grid_whole(&room)) {
        Cell cell = grid_get(&level->grid, at);
        bool is_apart = level->tide_period > 0
                            ? cell.height != grid_get(&level->grid, inside).height
                            : is_doorway(&level->grid, at);
        if ((terrain_is_open(cell.terrain) || cell.terrain == TERRAIN_PILLAR) && !is_apart)
            grid_cell(&room, at)->terrain = TERRAIN_FLOOR;
    }
    Reach reach = reach_measure(&room, inside, TERRAIN_BIT(TERRAIN_FLOOR));
    grid_free(&room);
    return reach;
}

static void seat(Seating *seating, const Level *level) {
    *seating = (Seating){0};
    assert_between(level->spawns.count, 1, MOST_SPAWNS);
    for (int i = 0; i < level->spawns.count; i++) {
        seating->rooms[i] = room_round(level, level->spawns.items[i].at);
        for (int other = 0; other < level->spawns.count; other++) {
            if (reach_steps(&seating->rooms[i], level->spawns.items[other].at) == UNREACHED)
                continue;
            seating->company[i]++;
            seating->is_mixed[i] |= level->spawns.items[other].kind != level->spawns.items[i].kind;
        }
    }
}

/* Where the hero can go without entering a room that this kind has to itself. */
static Reach reach_avoiding(const Level *level, const Seating *seating, MonsterKind kind) {
    Grid grid = {0};
    grid_assign(&grid, &level->grid);
    for (int i = 0; i < level->spawns.count; i++) {
        if (level->spawns.items[i].kind != kind || seating->is_mixed[i])
            continue;
        FOR_EACH_CELL (at, grid_whole(&grid))
            if (reach_steps(&seating->rooms[i], at) != UNREACHED)
                grid_cell(&grid, at)->terrain = TERRAIN_ROCK;
    }
    Reach reach = reach_measure(&grid, level->start, terrains_walkable() | terrains_leading_out());
    grid_free(&grid);
    return reach;
}

/* Fails if the kind can be come upon in company first. Returns whether it must be met alone. */
static bool is_introduced(const Descent *descent, const Seating *seating, MonsterKind kind) {
    const Level *level = &descent->level;
    Reach reach = reach_avoiding(level, seating, kind);
    for (int i = 0; i < level->spawns.count; i++)
        if (level->spawns.items[i].kind == kind &&
            reach_steps(&reach, level->spawns.items[i].at) != UNREACHED)
            fail_msg("seed %d, floor %d: the %s can be met first in company",
                     (int)descent->setup.seed, descent->place.depth, monster_info(kind)->name);
    bool bars_the_way = true;
    FOR_EACH_CELL (at, grid_whole(&level->grid))
        if (terrain_in(terrains_leading_out(), grid_terrain(&level->grid, at)))
            bars_the_way = bars_the_way && reach_steps(&reach, at) == UNREACHED;
    reach_free(&reach);
    return bars_the_way;
}

static void meet_floor(const Descent *descent, bool met[MONSTER_COUNT]) {
    const Level *level = &descent->level;
    Seating seating;
    seat(&seating, level);
    for (int i = 0; i < level->spawns.count; i++) {
        MonsterKind kind = level->spawns.items[i].kind;
        assert_between(seating.company[i], 1, MOST_IN_ENCOUNTER);
        assert_true(level->tide_period > 0 ||
                    reach_steps(&seating.rooms[i], level->start) == UNREACHED);
        if (!met[kind] && !monster_info(kind)->guardian)
            met[kind] = is_introduced(descent, &seating, kind);
    }
    for (int i = 0; i < level->spawns.count; i++)
        reach_free(&seating.rooms[i]);
}

static void check_part_was_drawn(const Region *region, const bool met[MONSTER_COUNT]) {
    int drawn = 0;
    for (int i = 0; i < region->role_count; i++)
        drawn += met[region->roles[i].kind];
    assert_int_equal(drawn, region->drawn);
    assert_true(drawn < region->role_count || region->role_count == 0);
}

static bool ends_region(const Descent *descent) {
    FloorPlace below = {.depth = descent->place.depth + 1, .branch = descent->plan.exits[0]};
    return descent->plan.exit_count == 0 ||
           campaign_floor(&deep_well, below)->region != descent->plan.region;
}

TEST(a_run_meets_part_of_each_cast_and_each_kind_first_with_no_other) {
    int meetings[MONSTER_COUNT] = {0};
    for (uint64_t seed = 0; seed < RUNS; seed++) {
        bool met[MONSTER_COUNT] = {0};
        for (Descent descent = descent_begin(seed); descent_next(&descent);) {
            meet_floor(&descent, met);
            if (!ends_region(&descent))
                continue;
            check_part_was_drawn(descent.plan.region, met);
            for (MonsterKind kind = 0; kind < MONSTER_COUNT; kind++)
                meetings[kind] += met[kind];
            memset(met, 0, sizeof met);
        }
    }
    for (MonsterKind kind = 0; kind < MONSTER_COUNT; kind++)
        if (meetings[kind] < RUNS / 10 && !monster_info(kind)->guardian)
            fail_msg("the %s was met only %d times", monster_info(kind)->name, meetings[kind]);
}

TEST(what_takes_food_is_given_no_gold_or_prize_to_fill_its_hands) {
    int takers = 0;
    for (uint64_t seed = 0; seed < RUNS / 4; seed++) {
        for (Descent descent = descent_begin(seed); descent_next(&descent);) {
            for (int i = 0; i < descent.level.spawns.count; i++) {
                const Spawn *spawn = &descent.level.spawns.items[i];
                if (spawn->kind != MONSTER_THIEF && spawn->kind != MONSTER_WEEVIL)
                    continue;
                assert_int_not_equal(spawn->carries.kind, ITEM_SMALL_GOLD);
                assert_int_equal(item_info(spawn->carries.kind)->item_class, CLASS_COUNTED);
                takers++;
            }
        }
    }
    assert_true(takers > 100);
}

TEST(every_guardian_keeps_a_floor) {
    for (MonsterKind kind = 0; kind < MONSTER_COUNT; kind++) {
        int floors = 0;
        for (int i = 0; i < deep_well.floor_count; i++)
            floors +=
                deep_well.floors[i].guarded && deep_well.floors[i].region->guardian.kind == kind;
        assert_int_equal(floors, monster_info(kind)->guardian);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_run_meets_part_of_each_cast_and_each_kind_first_with_no_other),
        cmocka_unit_test(what_takes_food_is_given_no_gold_or_prize_to_fill_its_hands),
        cmocka_unit_test(every_guardian_keeps_a_floor),
    };
    return cmocka_run_group_tests(tests, NULL, scenario_free);
}
