#include "engine/game.h"
#include "engine/game_state.h"
#include "engine/grid/rects.h"
#include "solver/mining/miner.h"
#include "solver/mining/themes.h"
#include "support/check.h"
#include "support/parsed.h"

#define AMPLE (&(Effort){1000000})
#define PUZZLE(properties, rows) "health = 1\n" properties "map puzzle\n" rows

static Game *begin(const char *text) {
    Parsed parsed = parsed_from_text(text);
    assert_true(parsed.ok);
    Game *game = game_create_on((GameSetup){0}, &parsed.level);
    parsed_free(&parsed);
    return game;
}

TEST(lines_are_counted_up_to_enough) {
    Game *game = begin(PUZZLE("", "@..\n...\n..<\n"));
    assert_int_equal(lines_count(&game->world, 3, 100, AMPLE), 0);
    assert_int_equal(lines_count(&game->world, 4, 100, AMPLE), 6);
    assert_int_equal(lines_count(&game->world, 4, 2, AMPLE), 2);
    /* Each of the six may also wait before any of its four steps. */
    assert_int_equal(lines_count(&game->world, 5, 100, AMPLE), 6 + 6 * 4);
    game_destroy(game);
}

TEST(the_shortest_line_is_found_within_its_limit) {
    Game *game = begin(PUZZLE("", "@..\n...\n..<\n"));
    assert_int_equal(lines_shortest(&game->world, 4, AMPLE, NULL), 4);
    assert_int_equal(lines_shortest(&game->world, 3, AMPLE, NULL), 0);
    game_destroy(game);
}

TEST(too_little_effort_gives_no_answer) {
    Game *game = begin(PUZZLE("", "@..\n...\n..<\n"));
    assert_int_equal(lines_shortest(&game->world, 4, &(Effort){3}, NULL), LINES_UNKNOWN);
    assert_int_equal(lines_count(&game->world, 4, 100, &(Effort){3}), LINES_UNKNOWN);
    assert_int_equal(lines_thoughtless(&game->world, &(Effort){3}), LINES_UNKNOWN);
    game_destroy(game);
}

TEST(thoughtless_lines_are_told_from_others) {
    static const struct {
        const char *text;
        int wins;
    } boards[] = {
        {PUZZLE("", "@R-\n..<\n"), 1}, /* one shortest way of two happens to dodge */
        {PUZZLE("", "...-\n@R.<\n"), 0},
        {PUZZLE("", "...\n@^<\n"), 1},
        {PUZZLE("food = 6\n", ".....\n@~~~<\n"), 1},
        {PUZZLE("goal = prize\n", "*.@.<\n"), 1},
        {PUZZLE("goal = prize\n", "<...-\n-@R.*\n"), 0},
        {PUZZLE("goal = monsters\nattack = 5\n", "S..\n@..\n"), 1},
        {PUZZLE("goal = monsters\n", "..\n@R\n"), 0},
        {PUZZLE("goal = survive 3\n", "@-R\n"), 1},
        {PUZZLE("goal = survive 2\n", "..\n@R\n"), 0},
    };
    for (int i = 0; i < COUNT_OF(boards); i++) {
        Game *game = begin(boards[i].text);
        assert_true(lines_shortest(&game->world, 20, AMPLE, NULL) > 0);
        if (lines_thoughtless(&game->world, AMPLE) != boards[i].wins)
            fail_msg("expected %d of\n%s", boards[i].wins, boards[i].text);
        game_destroy(game);
    }
}

TEST(a_sketch_narrows_over_ground_only_and_is_written_as_a_file) {
    Sketch sketch = {{.hero = HERO_MASON, .food = 9}, .width = 4, .height = 2, .start = {1, 1}};
    FOR_EACH_CELL (at, sketch_whole(&sketch))
        *sketch_square(&sketch, at) = BARE_SQUARE;
    sketch.squares[0][0].terrain = TERRAIN_PIT;
    sketch.squares[0][1].terrain = TERRAIN_VENT;
    sketch.squares[0][2] = (Square){TERRAIN_WATER, .has_monster = true, .monster = MONSTER_EEL};
    sketch.squares[1][3].terrain = TERRAIN_STAIRS_DOWN;
    assert_true(sketch_narrow(&sketch, WEST));
    for (Direction side = NORTH; side < DIRECTION_COUNT; side++)
        assert_false(sketch_narrow(&sketch, side));

    char text[SKETCH_TEXT_SIZE];
    sketch_write(&sketch, "Small", text);
    assert_string_equal(text, "hero = mason\nfood = 9\n\n[legend]\n1 = vent\n2 = eel, on water\n\n"
                              "map puzzle: Small\n-----\n|12.|\n|@.<|\n-----\n");
}

TEST(every_recipe_yields_a_puzzle_with_few_lines) {
    for (int i = 0; i < THEMED_RECIPE_COUNT; i++) {
        Recipe recipe = themed_recipe(i);
        Rng rng = {1};
        Sketch puzzle;
        World start = {0};
        assert_true(miner_find(&recipe, &rng, AMPLE, &puzzle));
        assert_true(sketch_open(&puzzle, &start));
        assert_int_equal(start.hero.kind, recipe.terms.hero);
        assert_between(lines_count(&start, puzzle.terms.par, 100, AMPLE), 1, MINER_MOST_LINES);
        world_free(&start);
    }
}

TEST(a_hopeless_recipe_ends_with_its_effort) {
    Recipe recipe = plain_recipe();
    recipe.width = recipe.height = (Range){1, 1};
    Sketch puzzle;
    assert_false(miner_find(&recipe, &(Rng){1}, &(Effort){10000}, &puzzle));
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(lines_are_counted_up_to_enough),
        cmocka_unit_test(the_shortest_line_is_found_within_its_limit),
        cmocka_unit_test(too_little_effort_gives_no_answer),
        cmocka_unit_test(thoughtless_lines_are_told_from_others),
        cmocka_unit_test(a_sketch_narrows_over_ground_only_and_is_written_as_a_file),
        cmocka_unit_test(every_recipe_yields_a_puzzle_with_few_lines),
        cmocka_unit_test(a_hopeless_recipe_ends_with_its_effort),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
