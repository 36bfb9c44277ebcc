#include "support/scenario.h"

#include <string.h>

static Game *normal(const char *rows) {
    return cavern(rows, DIFFICULTY_NORMAL);
}

/* Lays the terrain to the east of the hero, steps on it and back, and restores the hero. */
static Hero visit(Game *game, Terrain terrain) {
    game->world.hero.at = (Point){0, 0};
    game->world.hero.health = game->world.hero.food = 100;
    grid_cell(&game->world.grid, (Point){1, 0})->terrain = (uint8_t)terrain;
    press(game, "d");
    return game->world.hero;
}

TEST(a_step_a_wait_and_a_bump_each_cost_1_food) {
    Game *game = normal("P.wX\n");
    assert_string_equal(game_view(game)->status, "Health: 10, Food: 64");
    press(game, "d.dwp");
    assert_string_equal(game_view(game)->status, "Health: 10, Food: 60");
    assert_picture(game, ".PwX\n");
}

TEST(a_large_cavern_starts_with_food_to_cross_it) {
    Game *game = game_create((GameSetup){.mode = MODE_CAVERN, .width = 100, .height = 50});
    assert_int_equal(game->world.hero.food, 284);
    game_destroy(game);
}

TEST(a_cell_acts_once_and_becomes_floor) {
    Game *game = normal("PHHT.X\n");
    press(game, "dd");
    assert_int_equal(game->world.hero.health, 12);
    assert_int_equal(count_events(game, EVENT_HEAL), 1);
    press(game, "d");
    assert_int_equal(count_events(game, EVENT_TRAP), 1);
    press(game, "aaaddd");
    assert_int_equal(game->world.hero.health, 11);
    assert_picture(game, "...P.X\n");
}

TEST(the_lantern_shows_two_steps_and_a_trap_looks_like_floor) {
    Game *game = normal("..H..\n"
                        ".FwE.\n"
                        "FTPFF\n"
                        "..E..\n"
                        "X.H..\n");
    assert_known(game, " FwE \n"
                       "F.PFF\n"
                       " .E. \n"
                       "  H  \n");
    assert_picture(game, "..H..\n"
                         ".FwE.\n"
                         "FTPFF\n"
                         "..E..\n"
                         "X.H..\n");
}

TEST(hard_hides_enemies_and_gives_less_food) {
    Game *game = cavern("PE.X\n", DIFFICULTY_HARD);
    assert_known(game, "P..\n");
    assert_true(game->world.hero.food < 64);
}

TEST(food_gives_4_to_8_evenly) {
    Game *game = normal("P.X\n");
    int meals[10] = {0};
    for (int i = 0; i < 5000; i++)
        meals[visit(game, TERRAIN_FOOD).food - 99]++;
    for (int meal = 4; meal <= 8; meal++)
        assert_between(meals[meal], 900, 1100);
    assert_int_equal(meals[3] + meals[9], 0);
}

TEST(fights_keep_their_odds) {
    Game *game = normal("P.X\n");
    int sizes[6] = {0};
    long hits = 0, rounds = 0, wounds = 0, chances = 0;
    for (int i = 0; i < 9000; i++) {
        int lost = 100 - visit(game, TERRAIN_ENEMIES).health;
        const Events *events = &game_view(game)->events;
        int enemies = events->items[0].amount;
        sizes[enemies]++;
        for (int e = 1; e < events->count; e++) {
            EventType type = events->items[e].type;
            enemies -= type == EVENT_HIT;
            rounds += type != EVENT_GET_HIT;
            chances += type != EVENT_GET_HIT ? enemies : 0;
        }
        assert_int_equal(enemies, 0);
        assert_int_equal(lost, count_events(game, EVENT_GET_HIT));
        hits += count_events(game, EVENT_HIT);
        wounds += lost;
    }
    for (int size = 2; size <= 4; size++)
        assert_between(sizes[size], 2850, 3150);
    assert_between(1000 * hits / rounds, 293, 307);
    assert_between(1000 * wounds / chances, 96, 104);
}

TEST(each_kind_of_statement_has_eight_lines) {
    static const struct {
        Terrain terrain;
        EventType type;
    } kinds[] = {{TERRAIN_TRAP, EVENT_TRAP},
                 {TERRAIN_FOOD, EVENT_FOOD},
                 {TERRAIN_ENEMIES, EVENT_HIT},
                 {TERRAIN_ENEMIES, EVENT_GET_HIT}};
    for (int k = 0; k < COUNT_OF(kinds); k++) {
        Game *game = normal("P.X\n");
        char heard[1024] = "";
        int lines = 0;
        for (int i = 0; i < 300; i++) {
            visit(game, kinds[k].terrain);
            for (int e = 0; e < game->view.events.count; e++) {
                char opening[16];
                text_copy(opening, sizeof opening, game->view.events.items[e].text);
                if (game->view.events.items[e].type != kinds[k].type || strstr(heard, opening))
                    continue;
                text_append(heard, sizeof heard, "%s|", opening);
                lines++;
            }
        }
        assert_true(lines >= 8);
    }
}

TEST(statements_never_shift_the_dice) {
    Game *game = normal("PT.X\n");
    Rng dice = game->world.dice;
    press(game, "d");
    assert_true(game->world.dice.state == dice.state);
}

TEST(the_last_food_may_be_spent_on_the_exit_or_a_meal) {
    Game *game = normal("PFX\n");
    game->world.hero.food = 1;
    press(game, "d");
    game->world.hero.food = 1;
    press(game, "d");
    assert_int_equal(count_events(game, EVENT_WIN), 1);
    assert_string_equal(game_view(game)->ending, "Won (found the exit) after 2 turns\n");
}

TEST(each_death_has_its_cause) {
    Game *game = normal("PT.X\n");
    game->world.hero.food = 1;
    press(game, ".");
    assert_string_equal(game_view(game)->ending, "Dead (starvation) after 1 turn\n");
    game = normal("PT.X\n");
    game->world.hero.health = 1;
    press(game, "d");
    assert_string_equal(game->world.cause, "trap");
    game = normal("PT.X\n");
    press(game, "x");
    assert_string_equal(game_view(game)->ending, "Dead (gave up) after 0 turns\n");
    game = normal("PEEEEEEEEEEEEX\n");
    game->world.hero.health = 1;
    press(game, "ddddddddddddd");
    assert_string_equal(game->world.cause, "enemies");
    assert_int_equal(game->world.hero.health, 0);
    assert_non_null(strstr(game_view(game)->notification, "Hero fell to"));
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_step_a_wait_and_a_bump_each_cost_1_food),
        cmocka_unit_test(a_large_cavern_starts_with_food_to_cross_it),
        cmocka_unit_test(a_cell_acts_once_and_becomes_floor),
        cmocka_unit_test(the_lantern_shows_two_steps_and_a_trap_looks_like_floor),
        cmocka_unit_test(hard_hides_enemies_and_gives_less_food),
        cmocka_unit_test(food_gives_4_to_8_evenly),
        cmocka_unit_test(fights_keep_their_odds),
        cmocka_unit_test(each_kind_of_statement_has_eight_lines),
        cmocka_unit_test(statements_never_shift_the_dice),
        cmocka_unit_test(the_last_food_may_be_spent_on_the_exit_or_a_meal),
        cmocka_unit_test(each_death_has_its_cause),
    };
    return cmocka_run_group_tests(tests, NULL, scenario_free);
}
