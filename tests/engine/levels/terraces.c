/* The Deep Well's floors, judged by a walk of this test's own. */
#include "base/number.h"
#include "engine/game_state.h"
#include "engine/grid/rects.h"
#include "engine/levels/generate.h"
#include "engine/levels/reach.h"
#include "support/descent.h"
#include "support/scenario.h"

#include <limits.h>

enum { FLOORS = 10000 };

/* It uses no hero's move and no item, so it stands for every hero. */
static TerrainSet safe_ground(void) {
    TerrainSet safe = terrains_leading_out();
    for (Terrain terrain = 0; terrain < TERRAIN_COUNT; terrain++)
        if (terrain_info(terrain)->walkable && terrain_info(terrain)->damage == 0 &&
            terrain != TERRAIN_DEEP_WATER && !terrain_makes_offer(terrain))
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

/* What never moves is as good as a pillar. */
static Grid grid_at_level(const Level *level, int water) {
    Grid grid = {0};
    grid_assign(&grid, &level->grid);
    FOR_EACH_CELL (at, grid_whole(&grid)) {
        Cell *cell = grid_cell(&grid, at);
        cell->terrain =
            (uint8_t)terrain_after_water(cell->terrain, cell->height, level->water, water);
    }
    for (int i = 0; i < level->spawns.count; i++)
        if (monster_info(level->spawns.items[i].kind)->gait == GAIT_STILL)
            grid_cell(&grid, level->spawns.items[i].at)->terrain = TERRAIN_PILLAR;
    return grid;
}

static void check_at_level(const Descent *descent, int water) {
    Grid grid = grid_at_level(&descent->level, water);
    Reach reach = reach_measure(&grid, descent->level.start, safe_ground());
    FOR_EACH_CELL (at, grid_whole(&grid)) {
        Terrain terrain = grid_terrain(&grid, at);
        bool is_needed = terrain_in(terrains_leading_out(), terrain) ||
                         terrain_makes_offer(terrain) || terrain_moves_water(terrain);
        if (is_needed && !is_within_a_step(&reach, &grid, at))
            fail_msg("seed %d, floor %d: the %s is cut off at level %d", (int)descent->setup.seed,
                     descent->place.depth, terrain_info(terrain)->name, water);
    }
    reach_free(&reach);
    grid_free(&grid);
}

/* The turns that a hero can lose at the start, and still walk out ahead of the deep water. */
static int turns_to_spare(const Level *level) {
    Grid grid = grid_at_level(level, 0);
    Reach from_start = reach_measure(&grid, level->start, safe_ground());
    Point stairs = level->start;
    FOR_EACH_CELL (at, grid_whole(&grid))
        stairs = grid_terrain(&grid, at) == TERRAIN_STAIRS_UP ? at : stairs;
    int spare = INT_MAX;
    assert_true(reach_steps(&from_start, stairs) > 0);
    for (Point at = stairs; !point_equal(at, level->start);) {
        Direction back = NORTH;
        while (reach_steps(&from_start, point_step(at, back)) != reach_steps(&from_start, at) - 1)
            back++;
        at = point_step(at, back);
        int deep_on_turn = (grid_get(&grid, at).height + 2) * level->tide_period;
        spare = min_of(spare, deep_on_turn - 1 - reach_steps(&from_start, at));
    }
    reach_free(&from_start);
    grid_free(&grid);
    return spare;
}

static int count_terrain(const Level *level, Terrain terrain) {
    int count = 0;
    FOR_EACH_CELL (at, grid_whole(&level->grid))
        count += grid_terrain(&level->grid, at) == terrain;
    return count;
}

static void check_feature_is_there(const Descent *descent) {
    const Level *level = &descent->level;
    Feature feature = descent->plan.feature;
    int prizes = 0;
    for (int i = 0; i < level->spawns.count; i++) {
        const Spawn *spawn = &level->spawns.items[i];
        prizes += spawn->trait != TRAIT_NONE &&
                  item_info(spawn->carries.kind)->item_class != CLASS_COUNTED;
    }
    assert_int_equal(prizes, feature == FEATURE_HOARD);
    assert_int_equal(count_terrain(level, TERRAIN_ALTAR), feature == FEATURE_ALTAR ? 3 : 0);
    assert_int_equal(count_terrain(level, TERRAIN_PRIEST) > 0, feature == FEATURE_MARKET);
    assert_true(feature != FEATURE_MARKET || count_terrain(level, TERRAIN_SHRINE) ==
                                                 7 - vows_have(descent->setup.vows, VOW_THRIFT));
    assert_true(feature != FEATURE_SPRING || count_terrain(level, TERRAIN_SPRING) >= 2);
}

static bool has_potion_above_water(const Level *level) {
    FOR_EACH_CELL (at, grid_whole(&level->grid)) {
        Cell cell = grid_get(&level->grid, at);
        if (cell.item == ITEM_POTION && cell.terrain != TERRAIN_DEEP_WATER)
            return true;
    }
    for (int i = 0; i < level->spawns.count; i++)
        if (level->spawns.items[i].carries.kind == ITEM_POTION)
            return true;
    return false;
}

static void check_floor(const Descent *descent) {
    enum { FEWEST_SPARE_TURNS = 3 };
    const Level *level = &descent->level;
    check_feature_is_there(descent);
    if (descent->plan.feature == FEATURE_VAULT && !has_potion_above_water(level))
        fail_msg("seed %d, floor %d: the vault has no potion", (int)descent->setup.seed,
                 descent->place.depth);
    if (level->tide_period > 0) {
        assert_between(turns_to_spare(level), FEWEST_SPARE_TURNS, INT_MAX);
        return;
    }
    assert_true(count_terrain(level, TERRAIN_SLUICE) > 0 &&
                count_terrain(level, TERRAIN_DRAIN) > 0);
    for (int water = 0; water <= HIGHEST_WATER; water++)
        check_at_level(descent, water);
}

TEST(every_floor_has_what_its_stairs_promised_and_can_be_finished_at_any_level_of_the_water) {
    int floors = 0, features[FEATURE_COUNT] = {0}, themes[THEME_COUNT] = {0};
    for (uint64_t seed = 0; floors < FLOORS; seed++) {
        for (Descent descent = descent_begin(seed); descent_next(&descent); floors++) {
            check_floor(&descent);
            features[descent.plan.feature]++;
            themes[descent.plan.theme]++;
        }
    }
    for (Feature feature = 0; feature < FEATURE_COUNT; feature++)
        assert_between(features[feature], 100, FLOORS);
    for (int i = 0; i < deep_well.floor_count; i++)
        assert_between(themes[deep_well.floors[i].theme], 100, FLOORS);
}

static void assert_is_floor(const World *world, const Level *level) {
    assert_int_equal(world->grid.width * world->grid.height,
                     level->grid.width * level->grid.height);
    for (int i = 0; i < level->grid.width * level->grid.height; i++) {
        Cell cell = world->grid.cells[i];
        cell.occupant = 0;
        if (level->grid.cells[i].terrain == TERRAIN_PRIEST) /* he leaves if he can offer nothing */
            cell.terrain = TERRAIN_PRIEST;
        assert_memory_equal(&cell, &level->grid.cells[i], sizeof cell);
    }
    assert_int_equal(world->monsters.count, level->spawns.count);
    for (int i = 0; i < level->spawns.count; i++) {
        assert_int_equal(world->monsters.items[i].kind, level->spawns.items[i].kind);
        assert_true(point_equal(world->monsters.items[i].at, level->spawns.items[i].at));
    }
}

TEST(a_floor_depends_on_its_seed_and_path_and_not_on_the_hero_or_the_play) {
    for (uint64_t seed = 0; seed < 100; seed++) {
        GameSetup setup = {.well = WELL_DEEP, .seed = seed};
        GameSetup played = setup;
        played.hero = (HeroKind)(HERO_ACROBAT + seed % (HERO_COUNT - HERO_ACROBAT));
        Game *game = game_create(played);
        Rng path = {seed};
        while (!game->world.is_last_floor) {
            int way = rng_range(&path, 0, game->world.ways.count - 1);
            Way label = game->world.ways.items[way];
            FloorPlace below = {game->place.depth + 1, label.branch, label.feature};
            game->world.hero.health = game->world.hero.max_health = game->world.hero.food = 100;
            for (uint64_t turn = 0; turn < seed % 3; turn++)
                press(game, ".");
            take_stairs(game, way);
            assert_int_equal(game->view.theme, label.theme);
            Level level = generate_floor(setup, below);
            assert_is_floor(&game->world, &level);
            level_free(&level);
        }
        game_destroy(game);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(
            every_floor_has_what_its_stairs_promised_and_can_be_finished_at_any_level_of_the_water),
        cmocka_unit_test(a_floor_depends_on_its_seed_and_path_and_not_on_the_hero_or_the_play),
    };
    return cmocka_run_group_tests(tests, NULL, scenario_free);
}
