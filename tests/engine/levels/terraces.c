/* The Deep Well's floors, judged by a walk of this test's own. */
#include "engine/game_state.h"
#include "engine/grid/rects.h"
#include "engine/levels/generate.h"
#include "engine/levels/reach.h"
#include "support/scenario.h"

enum { FLOORS = 10000 };

static const FloorPlan *plan_of(uint64_t seed) {
    return &deep_well.floors[seed % (uint64_t)deep_well.floor_count];
}

static Level floor_of(uint64_t seed) {
    return generate_floor((GameSetup){.well = WELL_DEEP, .seed = seed}, plan_of(seed)->place);
}

static TerrainSet safe_ground(void) {
    TerrainSet safe = terrains_leading_out();
    for (Terrain terrain = 0; terrain < TERRAIN_COUNT; terrain++)
        if (terrain_info(terrain)->walkable && terrain_info(terrain)->damage == 0 &&
            terrain != TERRAIN_DEEP_WATER && terrain != TERRAIN_ALTAR)
            safe |= TERRAIN_BIT(terrain);
    return safe;
}

static bool is_within_a_step(const Reach *reach, const Grid *grid, Point at) {
    for (Direction way = NORTH; way < DIRECTION_COUNT; way++) {
        Point side = point_step(at, way);
        if (reach_steps(reach, side) != UNREACHED &&
            !terrain_in(terrains_leading_out(), grid_terrain(grid, side)))
            return true;
    }
    return false;
}

static void check_at_level(const Level *level, int water, uint64_t seed) {
    Grid grid = {0};
    Rect whole = {0, 0, level->grid.width, level->grid.height};
    grid_assign(&grid, &level->grid);
    FOR_EACH_CELL (at, whole) {
        Cell *cell = grid_cell(&grid, at);
        cell->terrain =
            (uint8_t)terrain_after_water(cell->terrain, cell->height, level->water, water);
    }
    for (int i = 0; i < level->spawns.count; i++)
        if (monster_info(level->spawns.items[i].kind)->gait == GAIT_STILL)
            grid_cell(&grid, level->spawns.items[i].at)->terrain = TERRAIN_PILLAR;
    Reach reach = reach_measure(&grid, level->start, safe_ground());
    int stairs = 0, altars = 0, wheels = 0;
    FOR_EACH_CELL (at, whole) {
        Terrain terrain = grid_terrain(&grid, at);
        int before = stairs + altars + wheels;
        stairs += terrain_in(terrains_leading_out(), terrain);
        altars += terrain == TERRAIN_ALTAR;
        wheels += terrain_moves_water(terrain);
        if (stairs + altars + wheels > before && !is_within_a_step(&reach, &grid, at))
            fail_msg("seed %d: the %s is cut off at level %d", (int)seed,
                     terrain_info(terrain)->name, water);
    }
    assert_true(stairs >= 1 && wheels >= 2);
    assert_int_equal(altars, plan_of(seed)->feature == FEATURE_ALTAR ? 3 : 0);
    reach_free(&reach);
    grid_free(&grid);
}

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

static void check_encounters(Level *level, const FloorPlan *plan) {
    Grid rooms = grid_create(level->grid.width, level->grid.height, TERRAIN_ROCK);
    FOR_EACH_CELL (at, ((Rect){0, 0, rooms.width, rooms.height})) {
        Terrain terrain = grid_terrain(&level->grid, at);
        if ((terrain_is_open(terrain) || terrain == TERRAIN_PILLAR) &&
            !is_doorway(&level->grid, at))
            grid_cell(&rooms, at)->terrain = TERRAIN_FLOOR;
    }
    int encounters = 0;
    for (int first = 0, end = 0; first < level->spawns.count; first = end, encounters++) {
        Reach room =
            reach_measure(&rooms, level->spawns.items[first].at, TERRAIN_BIT(TERRAIN_FLOOR));
        while (end < level->spawns.count &&
               reach_steps(&room, level->spawns.items[end].at) != UNREACHED)
            end++;
        assert_between(end - first, 2, 4);
        assert_int_equal(reach_steps(&room, level->start), UNREACHED);
        reach_free(&room);
    }
    assert_true(encounters >= plan->newcomers);
    grid_free(&rooms);
}

TEST(no_level_of_the_water_cuts_anything_off_and_each_room_has_its_encounter) {
    for (uint64_t seed = 0; seed < FLOORS; seed++) {
        Level level = floor_of(seed);
        for (int water = 0; water <= HIGHEST_WATER; water++)
            check_at_level(&level, water, seed);
        check_encounters(&level, plan_of(seed));
        level_free(&level);
    }
}

static void assert_is_floor(const World *world, const Level *level) {
    assert_int_equal(world->grid.width * world->grid.height,
                     level->grid.width * level->grid.height);
    for (int i = 0; i < level->grid.width * level->grid.height; i++) {
        Cell cell = world->grid.cells[i];
        cell.occupant = 0;
        assert_memory_equal(&cell, &level->grid.cells[i], sizeof cell);
    }
    assert_int_equal(world->monsters.count, level->spawns.count);
    for (int i = 0; i < level->spawns.count; i++) {
        assert_int_equal(world->monsters.items[i].kind, level->spawns.items[i].kind);
        assert_true(point_equal(world->monsters.items[i].at, level->spawns.items[i].at));
    }
}

TEST(a_floor_depends_on_its_seed_and_place_and_not_on_the_hero_or_the_play) {
    for (uint64_t seed = 0; seed < 100; seed++) {
        GameSetup setup = {.well = WELL_DEEP, .seed = seed};
        GameSetup played = setup;
        played.hero = (HeroKind)(HERO_ACROBAT + seed % (HERO_COUNT - HERO_ACROBAT));
        Game *game = game_create(played);
        while (!game->world.is_last_floor) {
            for (uint64_t turn = 0; turn < seed % 3; turn++)
                press(game, ".");
            game->world.hero.health = game->world.hero.max_health;
            lay(game, EAST, TERRAIN_STAIRS_DOWN);
            press(game, "d");
            assert_true(game->view.new_floor);
            Level level = generate_floor(setup, game->place);
            assert_is_floor(&game->world, &level);
            level_free(&level);
        }
        game_destroy(game);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(no_level_of_the_water_cuts_anything_off_and_each_room_has_its_encounter),
        cmocka_unit_test(a_floor_depends_on_its_seed_and_place_and_not_on_the_hero_or_the_play),
    };
    return cmocka_run_group_tests(tests, NULL, scenario_free);
}
