#include "engine/levels/collection/collection.h"

#include "engine/game_state.h"
#include "engine/grid/rects.h"
#include "proof.h"
#include "solver/solver.h"
#include "support/check.h"

#include <ctype.h>
#include <string.h>

enum { FEWEST_PUZZLES = 60, LONGEST_NAME = 30, MOST_WIDTH = 13, MOST_HEIGHT = 9 };

static Level read_puzzle(int number) {
    return puzzle_read(built_in_puzzles.maps[number].text);
}

TEST(every_puzzle_is_proved) {
    for (int i = 0; i < built_in_puzzles.count; i++)
        puzzle_prove(built_in_puzzles.maps[i].text);
}

static bool does_not_win(const World *before, Command command, const World *after) {
    (void)before;
    (void)command;
    return after->state != STATE_WON;
}

/* A search that may not win goes through every position at which a player could ask. */
TEST(the_budget_of_a_hint_covers_every_position) {
    for (int i = 0; i < built_in_puzzles.count; i++) {
        Level level = read_puzzle(i);
        Game *game = game_create_on((GameSetup){0}, &level);
        Solution all =
            solver_finish(solver_for_position(&game->world, does_not_win, BUDGET_BACKGROUND));
        if (all.verdict != VERDICT_UNSOLVABLE)
            fail_msg("%s has too many positions", built_in_puzzles.maps[i].name);
        solution_free(&all);
        game_destroy(game);
    }
}

TEST(every_puzzle_is_small_and_gives_its_idea_and_a_nudge) {
    for (int i = 0; i < built_in_puzzles.count; i++) {
        Level level = read_puzzle(i);
        assert_memory_equal(built_in_puzzles.maps[i].text, "# ", 2);
        assert_non_null(level.lesson);
        assert_between(level.grid.width, 3, MOST_WIDTH);
        assert_between(level.grid.height, 3, MOST_HEIGHT);
        level_free(&level);
    }
}

static void name_from_title(const char *title, char name[TITLE_SIZE]) {
    for (; *title != '\0'; title++) {
        if (isalnum((unsigned char)*title))
            *name++ = (char)tolower((unsigned char)*title);
        else if (*title == ' ' || *title == '-')
            *name++ = '-';
    }
    *name = '\0';
}

/* So two titles cannot be the same either. */
TEST(each_name_is_unique_and_comes_from_the_title) {
    for (int i = 0; i < built_in_puzzles.count; i++) {
        Level level = read_puzzle(i);
        char name[TITLE_SIZE];
        name_from_title(level.title, name);
        assert_string_equal(built_in_puzzles.maps[i].name, name);
        assert_between((long)strlen(name), 1, LONGEST_NAME);
        assert_int_equal(collection_find(name), i);
        level_free(&level);
    }
    assert_int_equal(collection_find("daily"), -1);
}

TEST(the_chapters_cover_the_list_in_order) {
    int next = 0;
    for (int i = 0; i < PUZZLE_CHAPTER_COUNT; i++) {
        const PuzzleChapter *chapter = &puzzle_chapters[i];
        assert_int_equal(chapter->first, next);
        assert_between(chapter->count, 8, 12);
        for (; next < chapter->first + chapter->count; next++)
            assert_ptr_equal(collection_chapter_of(next), chapter);
    }
    assert_int_equal(next, built_in_puzzles.count);
    assert_true(next >= FEWEST_PUZZLES);
}

static bool has_water(const Level *level) {
    FOR_EACH_CELL (at, grid_whole(&level->grid))
        if (terrain_is_water(grid_terrain(&level->grid, at)))
            return true;
    return false;
}

TEST(together_they_cover_each_hero_and_goal_and_water_tools_and_blessings) {
    int heroes[HERO_COUNT] = {0}, goals[GOAL_COUNT] = {0};
    int watery = 0, equipped = 0, blessed = 0;
    for (int i = 0; i < built_in_puzzles.count; i++) {
        Level level = read_puzzle(i);
        heroes[level.outset.hero]++;
        goals[level.goal.kind]++;
        watery += has_water(&level);
        equipped += level.outset.bag_count > 0;
        blessed += level.outset.blessing_count.value > 0;
        level_free(&level);
    }
    for (HeroKind hero = 0; hero < HERO_COUNT; hero++)
        assert_true(heroes[hero] >= 2);
    for (GoalKind goal = 0; goal < GOAL_COUNT; goal++)
        assert_true(goals[goal] >= 1);
    assert_true(watery >= 4);
    assert_true(equipped >= 4);
    assert_true(blessed >= 4);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_puzzle_is_proved),
        cmocka_unit_test(the_budget_of_a_hint_covers_every_position),
        cmocka_unit_test(every_puzzle_is_small_and_gives_its_idea_and_a_nudge),
        cmocka_unit_test(each_name_is_unique_and_comes_from_the_title),
        cmocka_unit_test(the_chapters_cover_the_list_in_order),
        cmocka_unit_test(together_they_cover_each_hero_and_goal_and_water_tools_and_blessings),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
