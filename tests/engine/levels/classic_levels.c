/* The generators of Cavern and Rooms. */
#include "engine/grid/rects.h"
#include "engine/levels/generate.h"
#include "engine/levels/reach.h"
#include "support/check.h"
#include "support/parsed.h"

TEST(a_normal_cavern_has_the_stated_odds) {
    Level level = generate_floor((GameSetup){.mode = MODE_CAVERN,
                                             .seed = 1,
                                             .width = 1000,
                                             .height = 1000,
                                             .difficulty = DIFFICULTY_NORMAL},
                                 (FloorPlace){.depth = 1});
    /* Of 996,004 inner cells, 3% for each kind and 8% for wall, give or take four deviations. */
    assert_between(level_count_terrain(&level, TERRAIN_ENEMIES), 29200, 30560);
    assert_between(level_count_terrain(&level, TERRAIN_HEALTH), 29200, 30560);
    assert_between(level_count_terrain(&level, TERRAIN_TRAP), 29200, 30560);
    assert_between(level_count_terrain(&level, TERRAIN_FOOD), 29200, 30560);
    assert_between(level_count_terrain(&level, TERRAIN_WALL) - 3996, 78600, 80760);
    level_free(&level);
}

static int danger_of(Difficulty difficulty) {
    Level level = generate_floor(
        (GameSetup){
            .mode = MODE_CAVERN, .seed = 1, .width = 200, .height = 200, .difficulty = difficulty},
        (FloorPlace){.depth = 1});
    int danger =
        level_count_terrain(&level, TERRAIN_ENEMIES) - level_count_terrain(&level, TERRAIN_FOOD);
    level_free(&level);
    return danger;
}

TEST(difficulty_shifts_the_odds) {
    assert_true(danger_of(DIFFICULTY_EASY) + 500 < danger_of(DIFFICULTY_NORMAL));
    assert_true(danger_of(DIFFICULTY_NORMAL) + 500 < danger_of(DIFFICULTY_HARD));
}

TEST(every_cavern_is_walled_and_can_be_crossed) {
    for (int seed = 0; seed < 3000; seed++) {
        Level level =
            generate_floor((GameSetup){.mode = MODE_CAVERN,
                                       .seed = (uint64_t)seed,
                                       .width = 8 + seed % 7,
                                       .height = 8 + seed % 5,
                                       .difficulty = (Difficulty)(seed % DIFFICULTY_COUNT)},
                           (FloorPlace){.depth = 1});
        Rect whole = level_whole(&level);
        assert_true(whole.width == 8 + seed % 7 && whole.height == 8 + seed % 5);
        FOR_EACH_CELL (at, whole)
            if (!rect_contains(rect_grown(whole, -1), at))
                assert_int_equal(grid_terrain(&level.grid, at), TERRAIN_WALL);
        Point way_out = level_find_terrain(&level, TERRAIN_EXIT);
        assert_int_equal(level_count_terrain(&level, TERRAIN_EXIT), 1);
        assert_true(level.start.x == 1 && way_out.x == whole.width - 2);
        assert_int_equal(grid_terrain(&level.grid, level.start), TERRAIN_FLOOR);
        Reach reach = reach_measure(&level.grid, level.start, terrains_walkable());
        assert_int_not_equal(reach_steps(&reach, way_out), UNREACHED);
        reach_free(&reach);
        level_free(&level);
    }
}

static void check_stock(const Level *level) {
    unsigned kinds = 0;
    for (int i = 0; i < level->spawns.count; i++)
        kinds |= 1U << level->spawns.items[i].kind;
    assert_int_equal(kinds, 0x1F);
    assert_between(level_count_items(level, ITEM_POTION), 1, 2);
    assert_between(level_count_items(level, ITEM_COMMON_WEAPON) +
                       level_count_items(level, ITEM_RARE_WEAPON) +
                       level_count_items(level, ITEM_EQUIPMENT),
                   7, 9);
    assert_int_equal(level->rooms.count, 6);
    for (int room = 0; room < level->rooms.count; room++) {
        int gold = 0;
        FOR_EACH_CELL (at, level->rooms.items[room])
            gold += grid_get(&level->grid, at).item == ITEM_SMALL_GOLD;
        assert_true(gold > 0);
    }
}

static void check_prizes_are_guarded(const Level *level) {
    Rect whole = level_whole(level);
    FOR_EACH_CELL (at, whole) {
        ItemKind item = grid_get(&level->grid, at).item;
        bool safe = item != ITEM_RARE_WEAPON && item != ITEM_BIG_GOLD;
        for (int i = 0; !safe && i < level->spawns.count; i++) {
            Spawn guard = level->spawns.items[i];
            int reach = guard.kind == MONSTER_TROLL ? 3 : guard.kind == MONSTER_AQUATOR;
            safe = point_distance(guard.at, at) <= reach;
        }
        assert_true(safe);
    }
}

static void check_stairs(const Level *level) {
    Point stairs = level_find_terrain(level, TERRAIN_STAIRS_DOWN);
    assert_int_equal(level_count_terrain(level, TERRAIN_STAIRS_DOWN), 1);
    for (Direction way = 0; way < DIRECTION_COUNT; way++)
        assert_int_not_equal(grid_terrain(&level->grid, point_step(stairs, way)), TERRAIN_DOOR);
    Grid open = {0};
    grid_assign(&open, &level->grid);
    grid_cell(&open, stairs)->terrain = TERRAIN_FLOOR;
    Reach reach = reach_measure(&open, level->start, terrains_walkable());
    int farthest = 0;
    int to_stairs_room = 0;
    for (int room = 0; room < level->rooms.count; room++) {
        int steps = reach_steps(&reach, rect_middle(level->rooms.items[room]));
        farthest = max_of(farthest, steps);
        to_stairs_room += rect_contains(level->rooms.items[room], stairs) ? steps : 0;
    }
    assert_int_equal(to_stairs_room, farthest);
    reach_free(&reach);
    grid_free(&open);
}

/* Without a fight with what never moves, and without treading on an item. */
static void check_can_be_won_for_nothing(Level *level) {
    for (int i = 0; i < level->spawns.count; i++)
        if (level->spawns.items[i].kind == MONSTER_AQUATOR)
            grid_cell(&level->grid, level->spawns.items[i].at)->terrain = TERRAIN_WALL;
    for (int i = 0; i < level->grid.width * level->grid.height; i++)
        if (level->grid.cells[i].item != ITEM_NONE)
            level->grid.cells[i].terrain = TERRAIN_WALL;
    Reach reach = reach_measure(&level->grid, level->start, terrains_walkable());
    assert_true(reach_steps(&reach, level_find_terrain(level, TERRAIN_STAIRS_DOWN)) > 0);
    reach_free(&reach);
}

TEST(generated_rooms_are_stocked_as_the_rules_say) {
    for (uint64_t seed = 0; seed < 2000; seed++) {
        Level level = generate_rooms(seed);
        check_stock(&level);
        check_prizes_are_guarded(&level);
        check_stairs(&level);
        check_can_be_won_for_nothing(&level);
        level_free(&level);
    }
}

TEST(the_seed_alone_decides_the_level) {
    Level levels[] = {
        generate_rooms(7),
        generate_rooms(7),
        generate_rooms(8),
        generate_floor((GameSetup){.mode = MODE_CAVERN,
                                   .seed = 7,
                                   .width = 24,
                                   .height = 16,
                                   .difficulty = DIFFICULTY_HARD},
                       (FloorPlace){.depth = 1}),
        generate_floor((GameSetup){.mode = MODE_CAVERN,
                                   .seed = 7,
                                   .width = 24,
                                   .height = 16,
                                   .difficulty = DIFFICULTY_HARD},
                       (FloorPlace){.depth = 1}),
        generate_floor((GameSetup){.mode = MODE_CAVERN,
                                   .seed = 8,
                                   .width = 24,
                                   .height = 16,
                                   .difficulty = DIFFICULTY_HARD},
                       (FloorPlace){.depth = 1}),
        generate_floor((GameSetup){.seed = 7, .difficulty = DIFFICULTY_HARD},
                       (FloorPlace){.depth = 5}),
        generate_floor((GameSetup){.seed = 7, .difficulty = DIFFICULTY_HARD},
                       (FloorPlace){.depth = 5}),
        generate_floor((GameSetup){.seed = 8, .difficulty = DIFFICULTY_HARD},
                       (FloorPlace){.depth = 5}),
    };
    for (int i = 0; i < COUNT_OF(levels); i += 3) {
        assert_true(level_same(&levels[i], &levels[i + 1]));
        assert_false(level_same(&levels[i], &levels[i + 2]));
    }
    for (int i = 0; i < COUNT_OF(levels); i++)
        level_free(&levels[i]);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_normal_cavern_has_the_stated_odds),
        cmocka_unit_test(difficulty_shifts_the_odds),
        cmocka_unit_test(every_cavern_is_walled_and_can_be_crossed),
        cmocka_unit_test(generated_rooms_are_stocked_as_the_rules_say),
        cmocka_unit_test(the_seed_alone_decides_the_level),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
