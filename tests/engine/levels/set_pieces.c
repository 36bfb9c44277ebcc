/* Every set piece turns up whole in generated floors, and is a fair puzzle. */
#include "engine/levels/expedition/set_pieces.h"
#include "engine/game.h"
#include "engine/game_state.h"
#include "engine/levels/built_in.h"
#include "engine/levels/generate.h"
#include "piece_search.h"
#include "support/check.h"
#include "support/parsed.h"

#include <string.h>

enum { ORIENTATIONS = 8 };

static Point oriented(Point at, int orientation) {
    Point turned = orientation >= 4 ? (Point){at.y, at.x} : at;
    return (Point){orientation % 2 ? -turned.x : turned.x,
                   orientation % 4 >= 2 ? -turned.y : turned.y};
}

static bool cell_matches(Cell drawn, Cell placed) {
    if (terrain_in(STONE, drawn.terrain))
        return terrain_in(STONE, placed.terrain);
    bool plain = drawn.terrain == TERRAIN_FLOOR || drawn.terrain == TERRAIN_STAIRS_DOWN;
    return (drawn.item != ITEM_NONE) == (placed.item != ITEM_NONE) &&
           (plain ? placed.terrain == TERRAIN_FLOOR || placed.terrain == TERRAIN_WATER
                  : placed.terrain == drawn.terrain);
}

static bool lies_at(const Level *piece, const Level *floor, Point corner, int orientation) {
    Rect whole = level_whole(piece);
    FOR_EACH_CELL (drawn, whole) {
        Point offset = oriented(drawn, orientation);
        Point at = {corner.x + offset.x, corner.y + offset.y};
        if (!cell_matches(grid_get(&piece->grid, drawn), grid_get(&floor->grid, at)))
            return false;
    }
    return true;
}

/* A bit for each way round in which the floor holds the piece. */
static unsigned orientations_in(const Level *piece, const Level *floor) {
    unsigned found = 0;
    Rect whole = level_whole(floor);
    FOR_EACH_CELL (corner, whole)
        for (int orientation = 0; orientation < ORIENTATIONS; orientation++)
            found |= (unsigned)lies_at(piece, floor, corner, orientation) << (unsigned)orientation;
    return found;
}

static int index_of(const Level *piece) {
    int index = 0;
    while (!strstr(built_in_set_pieces.maps[index].text, piece->title))
        index++;
    return index;
}

TEST(each_is_placed_whole_and_mirrored_every_way) {
    unsigned seen[64] = {0};
    assert_between(built_in_set_pieces.count, 18, COUNT_OF(seen));
    for (int i = 0; i < 150 * village_well.floor_count; i++) {
        uint64_t seed = (uint64_t)(i / village_well.floor_count);
        int depth = 1 + i % village_well.floor_count;
        FloorPlan plan =
            campaign_plan(&village_well, (FloorPlace){.depth = depth}, DIFFICULTY_NORMAL);
        Rng rng = rng_stream(seed, STREAM_FLOOR, depth);
        Drawings drawings = drawings_choose(&plan, &rng);
        Level floor = generate_floor((GameSetup){.seed = seed, .difficulty = DIFFICULTY_NORMAL},
                                     (FloorPlace){.depth = depth});
        assert_int_equal(drawings.count, plan.set_pieces + plan.guarded);
        for (int j = 0; j < drawings.count; j++) {
            unsigned found = orientations_in(&drawings.levels[j], &floor);
            assert_int_not_equal(found, 0);
            if (j >= plan.guarded)
                seen[index_of(&drawings.levels[j])] |= found;
        }
        drawings_free(&drawings);
        level_free(&floor);
    }
    for (int i = 0; i < built_in_set_pieces.count; i++)
        if (((seen[i] | seen[i] >> 4U) & 0xFU) != 0xFU)
            fail_msg("%s is not placed in every way", built_in_set_pieces.maps[i].name);
}

static bool can_be_solved_unhurt(const BuiltInMap *map) {
    Level level = built_in_load(map);
    Game *game = game_create_on((GameSetup){.seed = 1}, &level);
    Manner manner = {.eager = true, .most_turns = MOST_TURNS, .allows = is_safe_step};
    bool solved = search_for_solution(&game->world, manner).count > 0;
    game_destroy(game);
    return solved;
}

TEST(each_prize_can_be_carried_off_without_risk) {
    for (int i = 0; i < built_in_set_pieces.count; i++)
        if (!can_be_solved_unhurt(&built_in_set_pieces.maps[i]))
            fail_msg("%s cannot be solved unhurt", built_in_set_pieces.maps[i].name);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(each_is_placed_whole_and_mirrored_every_way),
        cmocka_unit_test(each_prize_can_be_carried_off_without_risk),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
