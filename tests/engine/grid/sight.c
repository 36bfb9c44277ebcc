#include "engine/grid/sight.h"

#include "engine/grid/flood.h"
#include "engine/grid/rng.h"
#include "support/check.h"

enum { SIDE = 12, RADIUS = 7 };

static bool is_among(const Points *points, Point at) {
    for (int i = 0; i < points->count; i++)
        if (point_equal(points->items[i], at))
            return true;
    return false;
}

static bool sees(const Grid *grid, Point eye, Point at) {
    Points seen = {0};
    sight_lines(grid, eye, RADIUS, &seen);
    bool found = is_among(&seen, at);
    ARRAY_FREE(seen);
    return found;
}

static Point anywhere(Rng *rng) {
    int x = rng_range(rng, 0, SIDE - 1);
    return (Point){x, rng_range(rng, 0, SIDE - 1)};
}

TEST(open_ground_is_seen_as_a_disc) {
    Grid grid = grid_create(SIDE, SIDE, TERRAIN_FLOOR);
    assert_true(sees(&grid, (Point){0, 0}, (Point){7, 2}));
    assert_true(sees(&grid, (Point){0, 0}, (Point){5, 5}));
    assert_false(sees(&grid, (Point){0, 0}, (Point){8, 0}));
    assert_false(sees(&grid, (Point){0, 0}, (Point){6, 5}));
    grid_free(&grid);
}

TEST(a_pillar_is_seen_and_casts_a_shadow) {
    Grid grid = grid_create(SIDE, SIDE, TERRAIN_FLOOR);
    grid_cell(&grid, (Point){2, 5})->terrain = TERRAIN_PILLAR;
    assert_true(sees(&grid, (Point){0, 5}, (Point){2, 5}));
    assert_false(sees(&grid, (Point){0, 5}, (Point){4, 5}));
    assert_true(sees(&grid, (Point){0, 5}, (Point){4, 7}));
    grid_free(&grid);
}

TEST(sight_is_mutual) {
    Rng rng = {7};
    int pairs_in_sight = 0;
    for (int round = 0; round < 3000; round++) {
        Grid grid = grid_create(SIDE, SIDE, TERRAIN_FLOOR);
        for (int pillar = 0; pillar < 20; pillar++)
            grid_cell(&grid, anywhere(&rng))->terrain = TERRAIN_PILLAR;
        Point a = anywhere(&rng);
        Point b = anywhere(&rng);
        grid_cell(&grid, a)->terrain = grid_cell(&grid, b)->terrain = TERRAIN_FLOOR;
        assert_int_equal(sees(&grid, a, b), sees(&grid, b, a));
        pairs_in_sight += sees(&grid, a, b);
        grid_free(&grid);
    }
    assert_between(pairs_in_sight, 500, 2500);
}

TEST(a_flood_walks_round_walls_and_stops_at_its_range) {
    Grid grid = grid_create(40, 2, TERRAIN_FLOOR);
    grid_cell(&grid, (Point){1, 0})->terrain = TERRAIN_WALL;
    Flood flood;
    flood_start(&flood, &grid, (Point){0, 0}, terrain_is_open);
    assert_int_equal(flood_steps(&flood, (Point){2, 0}), 4);
    assert_int_equal(flood_steps(&flood, (Point){1, 0}), FLOOD_FAR);
    assert_int_equal(flood_steps(&flood, (Point){FLOOD_RANGE - 2, 0}), FLOOD_RANGE);
    assert_int_equal(flood_steps(&flood, (Point){FLOOD_RANGE - 1, 0}), FLOOD_FAR);
    grid_free(&grid);
}

TEST(the_dice_are_splitmix64) {
    Rng rng = {0};
    assert_true(rng_next(&rng) == 0xE220A8397B1DCDAFU);
    assert_true(rng_next(&rng) == 0x6E789E6AA1B965F4U);
}

TEST(asking_after_one_cell_agrees_with_looking_all_round) {
    Rng rng = {1};
    for (int map = 0; map < 3000; map++) {
        Grid grid = grid_create(SIDE, SIDE, TERRAIN_FLOOR);
        for (int i = 0; i < SIDE * SIDE; i++)
            if (rng_percent(&rng, 3 + map % 40))
                grid.cells[i].terrain = TERRAIN_PILLAR;
        Point eye = {map % SIDE, SIDE / 2};
        Points cells = {0};
        bool seen[SIDE * SIDE] = {false};
        sight_lines(&grid, eye, RADIUS, &cells);
        for (int i = 0; i < cells.count; i++)
            seen[grid_index(&grid, cells.items[i])] = true;
        for (int i = 0; i < SIDE * SIDE; i++)
            assert_int_equal(sight_reaches(&grid, eye, RADIUS, (Point){i % SIDE, i / SIDE}),
                             seen[i]);
        ARRAY_FREE(cells);
        grid_free(&grid);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(open_ground_is_seen_as_a_disc),
        cmocka_unit_test(a_pillar_is_seen_and_casts_a_shadow),
        cmocka_unit_test(sight_is_mutual),
        cmocka_unit_test(a_flood_walks_round_walls_and_stops_at_its_range),
        cmocka_unit_test(the_dice_are_splitmix64),
        cmocka_unit_test(asking_after_one_cell_agrees_with_looking_all_round),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
