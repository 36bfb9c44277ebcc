/* What holds for the layout of any room list, however its rooms, doors and stairs are chosen. */
#include "base/text.h"
#include "engine/grid/rects.h"
#include "engine/levels/reach.h"
#include "engine/levels/rooms/vacancies.h"
#include "support/check.h"
#include "support/parsed.h"

enum { RANDOM_LISTS = 10000 };

static void write_room(char *text, size_t size, Rng *rng) {
    int longest = rng_percent(rng, 30) ? 2 : 7;
    int rows = rng_range(rng, 1, longest);
    text_append(text, size, "%dX%d", rows, rng_range(rng, 1, longest));
    for (int doors = rng_range(rng, 0, 5); doors > 0; doors--) {
        char wall = "nesw"[rng_range(rng, 0, 3)];
        text_append(text, size, " d%c%d", wall, rng_range(rng, 0, longest));
    }
    for (int stairs = rng_range(rng, -1, 3); stairs > 0; stairs--) {
        int row = rng_range(rng, 0, rows - 1);
        text_append(text, size, " z%d,%d", row, rng_range(rng, 0, longest));
    }
    text_append(text, size, "\n");
}

static Direction outward_from(Rect walls, Point door) {
    Direction way = NORTH;
    while (rect_contains(walls, point_step(door, way)))
        way++;
    return way;
}

static bool room_is_whole_and_reached(const Level *level, Rect walls, const Reach *reach) {
    int doors = 0;
    FOR_EACH_CELL (at, walls) {
        Terrain terrain = grid_terrain(&level->grid, at);
        bool inside = rect_contains(rect_grown(walls, -1), at);
        if (inside != (terrain == TERRAIN_FLOOR || terrain == TERRAIN_STAIRS_DOWN) ||
            terrain == TERRAIN_HALLWAY || terrain == TERRAIN_ROCK)
            return false;
        if (terrain != TERRAIN_DOOR)
            continue;
        doors++;
        Point outside = point_step(at, outward_from(walls, at));
        if (grid_terrain(&level->grid, outside) != TERRAIN_HALLWAY ||
            reach_steps(reach, at) == UNREACHED)
            return false;
    }
    return doors > 0;
}

static bool has_dead_end(const Level *level) {
    Rect whole = level_whole(level);
    FOR_EACH_CELL (at, whole) {
        if (grid_terrain(&level->grid, at) != TERRAIN_HALLWAY)
            continue;
        int ways = 0;
        for (Direction way = 0; way < DIRECTION_COUNT; way++)
            ways += grid_walkable(&level->grid, point_step(at, way));
        if (ways < 2)
            return true;
    }
    return false;
}

TEST(every_door_leads_to_every_other_without_crossing_stairs) {
    Rng rng = {1};
    for (int i = 0; i < RANDOM_LISTS; i++) {
        char text[1024] = "";
        for (int rooms = rng_range(&rng, 2, 8); rooms > 0; rooms--)
            write_room(text, sizeof text, &rng);
        Parsed parsed = parsed_from_text(text);
        assert_true(parsed.ok);
        const Level *level = &parsed.level;
        Reach reach = reach_measure(&level->grid, level_find_terrain(level, TERRAIN_DOOR),
                                    terrains_walkable());
        bool sound = !has_dead_end(level);
        for (int room = 0; room < level->rooms.count; room++)
            sound &= room_is_whole_and_reached(level, level->rooms.items[room], &reach);
        if (!sound)
            fail_msg("\n%s%s", text, level_picture(level, level_whole(level)));
        reach_free(&reach);
        parsed_free(&parsed);
    }
}

TEST(hallways_go_round_a_room_only_when_stairs_block_it) {
    Parsed open = parsed_from_text("1X1 de0 h0,0\n1X1 dw0 de0\n1X1 dw0 z0,0");
    assert_level_picture(&open.level, (Rect){3, 1, 15, 5},
                         "               \n"
                         "               \n"
                         "---   ---   ---\n"
                         "|@+###+.+###+<|\n"
                         "---   ---   ---\n");
    Parsed blocked = parsed_from_text("1X1 de0 h0,0\n1X1 dw0 de0 z0,0\n1X1 dw0");
    assert_level_picture(&blocked.level, (Rect){3, 1, 15, 5},
                         "    #######    \n"
                         "    #     #    \n"
                         "--- # --- # ---\n"
                         "|@+###+<+###+.|\n"
                         "---   ---   ---\n");
    parsed_free(&open);
    parsed_free(&blocked);
}

static Point nearest_by_search(const Vacancies *vacancies, Point from) {
    Rect room = {0, 0, vacancies->columns, vacancies->rows};
    Point nearest = {-1000, -1000};
    FOR_EACH_CELL (at, room)
        if (vacancies_has(vacancies, at) &&
            point_distance(at, from) < point_distance(nearest, from))
            nearest = at;
    return nearest;
}

TEST(the_quick_search_for_a_free_cell_agrees_with_the_plain_one) {
    static Vacancies vacancies;
    Rng rng = {2};
    for (int room = 0; room < 200; room++) {
        vacancies_reset(&vacancies, 1 + room % 11, 1 + room % 13);
        while (vacancies.count > 0) {
            Point from = rect_random_cell((Rect){0, 0, 16, 16}, &rng);
            Point nearest = vacancies_nearest(&vacancies, from);
            assert_true(point_equal(nearest, nearest_by_search(&vacancies, from)));
            vacancies_take(&vacancies, nearest);
        }
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_door_leads_to_every_other_without_crossing_stairs),
        cmocka_unit_test(hallways_go_round_a_room_only_when_stairs_block_it),
        cmocka_unit_test(the_quick_search_for_a_free_cell_agrees_with_the_plain_one),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
