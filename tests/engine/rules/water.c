/* The level of the water. A sluice or a drain is drawn as 3, and deep water as 4. */
#include "support/scenario.h"

/* With a wheel to the hero's west, and every monster holding still. */
static Game *pool(const char *rows, const char *heights, int level, Terrain wheel) {
    Game *game = deep(HERO_WRESTLER, rows);
    terrace(game, heights, level);
    lay(game, WEST, wheel);
    for (int i = 0; i < game->world.monsters.count; i++)
        pose(game, i, WEST, 2);
    return game;
}

TEST(the_water_is_marked_for_a_turn_before_it_moves) {
    Game *game = pool(".@...\n", "22210\n", 1, TERRAIN_SLUICE);
    press(game, "a");
    assert_picture(game, "3@..~\n");
    assert_int_equal(view_terrain_at_level(game_view(game), (Point){3, 0}, game->view.next_water),
                     TERRAIN_WATER);
    press(game, "a");
    assert_notification(game, "The water is already on the move");
    press(game, ".");
    assert_picture(game, "3@.~4\n");
    press(game, "a");
    assert_notification(game, "The water can rise no higher");
    assert_int_equal(game->world.turn, 2);
}

TEST(a_drain_lowers_it_to_nothing_but_leaves_a_puddle_that_lay_above) {
    Game *game = pool(".@~..\n", "22210\n", 2, TERRAIN_DRAIN);
    press(game, "a.");
    assert_picture(game, "3@~.~\n");
    press(game, "a.a");
    assert_picture(game, "3@~..\n");
    assert_notification(game, "There is no more water to drain");
}

TEST(rising_water_puts_out_fire_for_good) {
    Game *game = pool(".@.&\n", "2221\n", 1, TERRAIN_SLUICE);
    press(game, "a.");
    assert_int_equal(game->world.fires.count, 0);
    press(game, "....");
    assert_picture(game, "3@.~\n");
}

TEST(deep_water_drowns_only_what_neither_swims_nor_flies_nor_guards) {
    Game *game = pool(".@-T-E-D-G\n", "2220202020\n", 1, TERRAIN_SLUICE);
    press(game, "a.");
    for (int i = 0; i < 4; i++)
        assert_int_equal(wounds_of(game, i), i == 0 ? DROWNING_DAMAGE : 0);
    for (int turn = 0; turn < monster(game, 0)->max_health / DROWNING_DAMAGE; turn++)
        press(game, ".");
    assert_int_equal(game->world.hero.kills, 1);
}

TEST(rising_water_costs_a_walker_its_move_and_falling_water_strands_a_swimmer) {
    Game *game = pool(".@..T.E\n", "2222121\n", 1, TERRAIN_SLUICE);
    press(game, "a.");
    assert_int_equal(monster(game, 0)->intent.kind, INTENT_STUNNED);
    assert_int_not_equal(monster(game, 1)->intent.kind, INTENT_STUNNED);
    game = pool(".@..T.E\n", "2222020\n", 1, TERRAIN_DRAIN);
    press(game, "a.");
    assert_int_not_equal(monster(game, 0)->intent.kind, INTENT_STUNNED);
    assert_int_equal(monster(game, 1)->intent.kind, INTENT_STUNNED);
}

TEST(a_swimmer_pays_in_food_and_cannot_strike_or_drop) {
    Game *game = pool(".@.T\n", "2202\n", 2, TERRAIN_DRAIN);
    int food = game->world.hero.food;
    give(game, ITEM_BOMB, 1);
    press(game, "d");
    assert_int_equal(food - game->world.hero.food,
                     1 + terrain_info(TERRAIN_DEEP_WATER)->extra_food);
    press(game, "d");
    assert_notification(game, "You cannot strike while you swim");
    game_step(game, (Command){.kind = COMMAND_DROP});
    assert_int_equal(game->world.turn, 1);
    assert_int_equal(health_lost(game), 0);
}

TEST(a_drowned_prize_waits_until_the_water_is_lowered) {
    Game *game = pool(".@!\n", "220\n", 2, TERRAIN_DRAIN);
    int potions = game->world.hero.potions;
    press(game, "d");
    assert_int_equal(game->world.hero.potions, potions);
    press(game, "aa.d");
    assert_int_equal(game->world.hero.potions, potions + 1);
}

TEST(water_that_comes_to_the_hero_counts_as_entering_it) {
    Game *game = pool(".@\n", "21\n", 1, TERRAIN_SLUICE);
    bless(game, WHEN_ENTERING_WATER, THEN_GUARD, 1);
    press(game, "a.");
    assert_int_equal(game->world.hero.guard, 1);
}

TEST(a_toppled_pillar_leaves_the_water_that_now_lies_there) {
    Game *game = pool(".@.\n", "220\n", 1, TERRAIN_SLUICE);
    game->world.hero.kind = HERO_MASON;
    press(game, "vda.vd");
    assert_picture(game, "3@4\n");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_water_is_marked_for_a_turn_before_it_moves),
        cmocka_unit_test(a_drain_lowers_it_to_nothing_but_leaves_a_puddle_that_lay_above),
        cmocka_unit_test(rising_water_puts_out_fire_for_good),
        cmocka_unit_test(deep_water_drowns_only_what_neither_swims_nor_flies_nor_guards),
        cmocka_unit_test(rising_water_costs_a_walker_its_move_and_falling_water_strands_a_swimmer),
        cmocka_unit_test(a_swimmer_pays_in_food_and_cannot_strike_or_drop),
        cmocka_unit_test(a_drowned_prize_waits_until_the_water_is_lowered),
        cmocka_unit_test(water_that_comes_to_the_hero_counts_as_entering_it),
        cmocka_unit_test(a_toppled_pillar_leaves_the_water_that_now_lies_there),
    };
    return cmocka_run_group_tests(tests, NULL, scenario_free);
}
