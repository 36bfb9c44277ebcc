/* Cavern's four optional rules, alone and together. */
#include "bot/tally.h"
#include "engine/levels/generate.h"
#include "engine/levels/reach.h"
#include "support/parsed.h"
#include "support/scenario.h"

#include <string.h>

static Game *with(Extra extra, const char *rows) {
    Game *game = cavern(rows, DIFFICULTY_NORMAL);
    game->world.rules.extras = 1 << extra;
    game->world.hero.health = 500;
    return game;
}

TEST(with_pools_each_enemy_has_a_name_and_takes_as_many_hits_as_it_has_health) {
    int with_health[4] = {0};
    for (uint64_t dice = 0; dice < 200; dice++) {
        Game *game = with(EXTRA_POOLS, "PE.X\n");
        game->world.dice.state = dice;
        press(game, "d");
        const Events *events = &game_view(game)->events;
        int left[ENEMY_NAME_COUNT] = {0};
        for (const Event *event = events->items; event < events->items + events->count; event++) {
            if (event->type == EVENT_ENEMY) {
                assert_int_equal(left[event->enemy], 0);
                assert_between(event->amount, 1, 3);
                with_health[left[event->enemy] = event->amount]++;
            } else if (event->type == EVENT_HIT) {
                assert_int_equal(event->amount, --left[event->enemy]);
                assert_int_equal(event->amount == 0, event[1].type == EVENT_KILL);
            } else if (event->type == EVENT_GET_HIT) {
                assert_true(left[event->enemy] > 0);
                assert_non_null(strstr(event->text, enemy_names[event->enemy]));
            }
        }
        assert_int_equal(count_events(game, EVENT_KILL), events->items[0].amount);
        assert_int_equal(game->world.hero.kills, events->items[0].amount);
    }
    for (int health = 1; health <= 3; health++)
        assert_between(with_health[health], 150, 250);
}

TEST(roaming_enemies_come_for_a_hero_that_they_see_and_start_the_fight) {
    Game *game = with(EXTRA_ROAMING, "P..E.X\n");
    press(game, "..");
    assert_picture(game, "PE...X\n");
    press(game, ".");
    assert_picture(game, "P....X\n");
    assert_int_equal(count_events(game, EVENT_AMBUSH), 1);
}

TEST(they_wander_unseen_and_never_onto_an_object_or_the_exit) {
    Game *game = with(EXTRA_ROAMING, "PwwHTww\n"
                                     ".wFE.Xw\n"
                                     "wwwwwww\n");
    press(game, ".");
    assert_picture(game, "PwwHTww\n"
                         ".wF.EXw\n"
                         "wwwwwww\n");
    press(game, ".");
    assert_picture(game, "PwwHTww\n"
                         ".wFE.Xw\n"
                         "wwwwwww\n");
}

TEST(a_turn_has_one_fight_at_most) {
    Game *game = with(EXTRA_ROAMING, "EPE.X\n");
    press(game, ".");
    assert_int_equal(count_events(game, EVENT_AMBUSH), 1);
    assert_picture(game, ".PE.X\n");
}

TEST(they_are_not_remembered_where_they_were) {
    Game *game = with(EXTRA_ROAMING, "EF.P.X\n");
    press(game, "ad");
    assert_known(game, ".F.P.X\n");
}

static void step_onto(Game *game, Terrain terrain, ItemKind item) {
    Grid *grid = &game->world.grid;
    Point at = point_step(game->world.hero.at, EAST);
    *grid_cell(grid, at) = (Cell){.terrain = (uint8_t)terrain, .item = (uint8_t)item};
    press(game, "d");
}

TEST(with_rooms_only_the_fifth_exit_wins_and_health_and_food_carry_over) {
    Game *game = game_create(
        (GameSetup){.mode = MODE_CAVERN, .width = 30, .height = 9, .extras = 1 << EXTRA_ROOMS});
    game->world.hero.health = 7;
    for (int depth = 2; depth <= 5; depth++) {
        game->world.hero.food = 1;
        step_onto(game, TERRAIN_EXIT, ITEM_NONE);
        const View *view = game_view(game);
        assert_int_equal(view->depth, depth);
        assert_int_equal(count_events(game, EVENT_WIN), 0);
        assert_string_equal(view->status, "Health: 7, Food: 44");
        assert_true(view->width == 30 && view->height == 9 && view->hero.at.x == 1);
    }
    step_onto(game, TERRAIN_EXIT, ITEM_NONE);
    assert_string_equal(game_view(game)->ending,
                        "Won (found the exit) after 5 turns, in cavern 5 of 5\n");
    game_destroy(game);
}

TEST(each_cavern_is_harder_than_the_last) {
    for (Difficulty difficulty = 0; difficulty < DIFFICULTY_COUNT; difficulty++) {
        GameSetup setup = {MODE_CAVERN, difficulty, 1, 300, 300, .extras = 1 << EXTRA_ROOMS};
        for (int depth = 1, before = 0; depth <= 5; depth++) {
            Level level = generate_floor(setup, (FloorPlace){.depth = depth});
            int enemies = level_count_terrain(&level, TERRAIN_ENEMIES);
            assert_true(enemies > before);
            before = enemies;
            level_free(&level);
        }
    }
}

TEST(five_notes_lie_within_reach_or_one_in_each_cavern) {
    for (int seed = 0; seed < 300; seed++) {
        GameSetup setup = {MODE_CAVERN,    (Difficulty)(seed % DIFFICULTY_COUNT),
                           (uint64_t)seed, 10 + seed % 20,
                           8 + seed % 9,   .extras = 1 << EXTRA_NOTES | (seed % 2) << EXTRA_ROOMS};
        Game *game = game_create(setup);
        const Grid *grid = &game->world.grid;
        Reach reach = reach_measure(grid, game->world.hero.at, terrains_walkable());
        int notes = 0;
        for (int i = 0; i < grid->width * grid->height; i++)
            notes += grid->cells[i].item == ITEM_NOTE && reach.steps[i] > 0;
        assert_int_equal(notes, seed % 2 ? 1 : 5);
        reach_free(&reach);
        game_destroy(game);
    }
}

TEST(the_ending_tells_the_story_as_far_as_it_was_found) {
    for (int found = 0; found <= 5; found++) {
        Game *game = with(EXTRA_NOTES, "P.......X\n");
        for (int note = 0; note < found; note++) {
            step_onto(game, TERRAIN_FLOOR, ITEM_NOTE);
            assert_int_equal(count_events(game, EVENT_NOTE), 1);
        }
        press(game, "x");
        for (int note = 0; note < 5; note++)
            assert_int_equal(strstr(game_view(game)->ending, cavern_story.notes[note].text) != NULL,
                             note < found);
    }
}

TEST(with_all_four_careful_wins_about_half_and_has_to_fight) {
    Tally tally = {0};
    for (uint64_t seed = 1000; seed < 1300; seed++)
        tally_play_setup(&tally,
                         (GameSetup){.mode = MODE_CAVERN, .seed = seed, .extras = ALL_EXTRAS},
                         BOT_CAREFUL);
    assert_between(tally.won, 120, 210);
    assert_true(tally.fights_in_wins >= 5 * tally.won);
    assert_int_equal(tally.stuck, 0);
    tally_free(&tally);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(with_pools_each_enemy_has_a_name_and_takes_as_many_hits_as_it_has_health),
        cmocka_unit_test(roaming_enemies_come_for_a_hero_that_they_see_and_start_the_fight),
        cmocka_unit_test(they_wander_unseen_and_never_onto_an_object_or_the_exit),
        cmocka_unit_test(a_turn_has_one_fight_at_most),
        cmocka_unit_test(they_are_not_remembered_where_they_were),
        cmocka_unit_test(with_rooms_only_the_fifth_exit_wins_and_health_and_food_carry_over),
        cmocka_unit_test(each_cavern_is_harder_than_the_last),
        cmocka_unit_test(five_notes_lie_within_reach_or_one_in_each_cavern),
        cmocka_unit_test(the_ending_tells_the_story_as_far_as_it_was_found),
        cmocka_unit_test(with_all_four_careful_wins_about_half_and_has_to_fight),
    };
    return cmocka_run_group_tests(tests, NULL, scenario_free);
}
