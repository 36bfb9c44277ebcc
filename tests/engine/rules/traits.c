/* What each of an elite's traits changes. */
#include "support/scenario.h"

static Game *with_elite(Trait trait, MonsterKind kind, const char *rows) {
    Game *game = meet(HERO_WRESTLER, kind, rows);
    monster(game, 0)->trait = trait;
    monster(game, 0)->health = monster(game, 0)->max_health = 100;
    return game;
}

TEST(plates_take_something_off_each_harm_but_never_all) {
    Game *game = with_elite(TRAIT_PLATED, MONSTER_TROLL, "@J\n");
    int wound = game_view(game)->attack - trait_table[TRAIT_PLATED].number;
    pose(game, 0, EAST, 9);
    press(game, "d");
    assert_int_equal(wounds_of(game, 0), wound);
    game->world.hero.attack = 1;
    press(game, "d");
    assert_int_equal(wounds_of(game, 0), wound + 1);
}

TEST(a_steady_one_is_not_thrown_shoved_or_swapped) {
    Game *game = with_elite(TRAIT_STEADY, MONSTER_TROLL, "_@J_\n");
    give(game, ITEM_MIRROR, 1);
    give(game, ITEM_HAMMER, 0);
    pose(game, 0, EAST, 9);
    use(game, EAST);
    assert_notification(game, "That monster cannot be moved");
    press(game, "dvd");
    assert_picture(game, "_@T_\n");
}

TEST(a_steady_one_is_not_off_balance_after_a_miss) {
    Game *game = with_elite(TRAIT_STEADY, MONSTER_RAT, "J@.\n");
    press(game, "d");
    assert_marks(game, ".RX\n");
}

TEST(a_fiery_ones_blows_light_the_ground_and_fire_does_it_no_harm) {
    Game *game = with_elite(TRAIT_FIERY, MONSTER_TROLL,
                            "...\n"
                            "J@.\n"
                            "...\n");
    rouse(game, 0);
    press(game, "d");
    assert_picture(game, ".&.\n"
                         "T&@\n"
                         ".&.\n");
    game = with_elite(TRAIT_FIERY, MONSTER_TROLL, "J.@\n");
    put(game, monster(game, 0)->at, TERRAIN_FIRE, (Item){0});
    ARRAY_PUSH(game->world.fires, (Fire){.at = monster(game, 0)->at, .turns_left = FIRE_TURNS});
    pose(game, 0, EAST, 9);
    press(game, ".");
    assert_int_equal(wounds_of(game, 0), 0);
}

TEST(a_mending_one_heals_only_in_a_turn_when_it_is_not_hurt) {
    Game *game = with_elite(TRAIT_MENDING, MONSTER_TROLL, "@J\n");
    pose(game, 0, EAST, 9);
    press(game, "d");
    assert_int_equal(wounds_of(game, 0), game_view(game)->attack);
    press(game, ".");
    assert_int_equal(wounds_of(game, 0),
                     game_view(game)->attack - trait_table[TRAIT_MENDING].number);
}

TEST(a_hungry_one_costs_food_only_beside_it) {
    Game *game = with_elite(TRAIT_HUNGRY, MONSTER_TROLL, "@.J\n");
    int food = game->world.hero.food;
    pose(game, 0, EAST, 9);
    press(game, ".");
    assert_int_equal(game->world.hero.food, food - 1);
    press(game, "d");
    assert_int_equal(game->world.hero.food, food - 2 - trait_table[TRAIT_HUNGRY].number);
}

TEST(a_step_that_ends_in_starving_beside_a_hungry_one_is_flagged) {
    Game *game = with_elite(TRAIT_HUNGRY, MONSTER_TROLL, "@.J\n");
    game->world.hero.food = 2 + trait_table[TRAIT_HUNGRY].number;
    pose(game, 0, EAST, 9);
    press(game, ".");
    assert_true(game_view(game)->forecast[EAST].fatal);
    assert_false(game_view(game)->forecast[FORECAST_WAIT].fatal);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(plates_take_something_off_each_harm_but_never_all),
        cmocka_unit_test(a_steady_one_is_not_thrown_shoved_or_swapped),
        cmocka_unit_test(a_steady_one_is_not_off_balance_after_a_miss),
        cmocka_unit_test(a_fiery_ones_blows_light_the_ground_and_fire_does_it_no_harm),
        cmocka_unit_test(a_mending_one_heals_only_in_a_turn_when_it_is_not_hurt),
        cmocka_unit_test(a_hungry_one_costs_food_only_beside_it),
        cmocka_unit_test(a_step_that_ends_in_starving_beside_a_hungry_one_is_flagged),
    };
    return cmocka_run_group_tests(tests, NULL, scenario_free);
}
