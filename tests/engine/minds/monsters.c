#include "support/scenario.h"

static Game *hunted(const char *rows) {
    Game *game = expedition(rows);
    rouse(game, 0);
    return game;
}

TEST(an_aquator_lashes_four_sides_and_rusts) {
    Game *game = expedition("...\n"
                            "@A.\n"
                            "...\n");
    assert_marks(game, ".X.\n"
                       "XAX\n"
                       ".X.\n");
    press(game, ".");
    assert_int_equal(game_view(game)->attack, 5 - monster_info(MONSTER_AQUATOR)->toll);
    press(game, ".....");
    assert_int_equal(game_view(game)->attack, 1);
}

TEST(a_bat_flutters_over_pits_and_bites) {
    Game *game = expedition("B__@\n");
    for (int turn = 0; turn < 60 && health_lost(game) == 0; turn++)
        press(game, ".");
    assert_picture(game, "._B@\n");
    assert_int_equal(health_lost(game), ATTACK_OF(MONSTER_BAT));
}

TEST(a_snake_keeps_its_round_until_roused_then_reaches_two) {
    Game *game = expedition("S....\n"
                            "...@.\n");
    press(game, "...");
    assert_picture(game, ".S...\n"
                         "...@.\n");
    press(game, ".");
    game = hunted("S@..\n"
                  "....\n");
    assert_marks(game, "SXX.\n"
                       "....\n");
    press(game, "d");
    assert_int_equal(health_lost(game), ATTACK_OF(MONSTER_SNAKE));
}

TEST(a_zombie_follows_at_half_pace) {
    Game *game = hunted("Z.....@\n");
    press(game, "......");
    assert_picture(game, "...Z..@\n");
}

TEST(a_troll_sweeps_three_cells) {
    Game *game = hunted("...\n"
                        "T@.\n"
                        "...\n");
    int blow = ATTACK_OF(MONSTER_TROLL);
    assert_marks(game, ".X.\n"
                       "TX.\n"
                       ".X.\n");
    assert_forecast(game, blow, blow, blow, 0, blow);
}

TEST(a_rat_that_misses_its_lunge_can_be_flanked) {
    Game *game = expedition("R@.\n"
                            "...\n");
    press(game, "s");
    assert_picture(game, ".R.\n"
                         ".@.\n");
    assert_notification(game, "The rat misses, and is off balance");
    assert_int_equal(shown(game), INTENT_STUNNED);
    assert_forecast(game, 0, 0, 0, 0, 0);
    press(game, "w");
    assert_notification(game, "You kill the rat");
}

TEST(rats_fan_out_round_the_hero) {
    Game *game = expedition("....\n"
                            "RR@.\n"
                            "....\n");
    press(game, "..");
    assert_int_not_equal(monster(game, 0)->at.y, 1);
}

TEST(a_sentinel_shoots_the_first_body_then_reloads) {
    Game *game = expedition("N._@.\n"
                            ".....\n");
    assert_marks(game, "NXXXX\n"
                       ".....\n");
    press(game, "d");
    for (int turn = 0; turn < monster_info(MONSTER_SENTINEL)->rests; turn++)
        press(game, ".");
    assert_int_equal(health_lost(game), ATTACK_OF(MONSTER_SENTINEL));
    assert_int_equal(shown(game), INTENT_SHOT);
}

TEST(nothing_shoots_or_charges_down_a_hallway) {
    assert_int_equal(shown(expedition("N###@\n")), INTENT_WAIT);
    assert_int_equal(shown(expedition("M###@\n")), INTENT_STEP);
}

TEST(a_ram_charges_to_the_first_body_and_a_wall_dazes_it) {
    Game *game = expedition("M..@.\n"
                            ".....\n");
    press(game, ".");
    assert_picture(game, "..M@.\n"
                         ".....\n");
    assert_int_equal(health_lost(game), ATTACK_OF(MONSTER_RAM));
    press(game, "s.");
    assert_picture(game, "....M\n"
                         "...@.\n");
    assert_int_equal(shown(game), INTENT_STUNNED);
}

TEST(a_frog_leaps_walls) {
    Game *game = hunted("F-.-@\n");
    press(game, "..");
    assert_picture(game, ".-F-@\n");
    assert_int_equal(shown(game), INTENT_LEAP);
    press(game, ".");
    assert_int_equal(health_lost(game), ATTACK_OF(MONSTER_FROG));
}

TEST(a_spider_webs_the_ways_aside) {
    Game *game = expedition(".....\n"
                            "P...@\n"
                            ".....\n");
    while (shown(game) != INTENT_WEB && game->world.turn < 3)
        press(game, ".");
    press(game, ".");
    for (int y = 0; y < 3; y++)
        assert_int_equal(grid_terrain(&game->world.grid, (Point){4, y}), TERRAIN_WEB);
    assert_int_equal(health_lost(game), 0);
}

TEST(a_slime_splits_and_its_half_waits_a_turn) {
    Game *game = expedition("..\n"
                            "@L\n");
    pose(game, 0, EAST, 1);
    press(game, "d");
    assert_picture(game, ".L\n"
                         "@L\n");
    assert_int_equal(monster(game, 0)->health + monster(game, 1)->health,
                     monster(game, 0)->max_health - 5);
    assert_int_not_equal(monster(game, 0)->id, monster(game, 1)->id);
}

TEST(a_thief_steals_food_and_runs_with_it) {
    Game *game = expedition("@H......\n");
    int toll = monster_info(MONSTER_THIEF)->toll;
    game->world.hero.food = 100;
    assert_int_equal(monster(game, 0)->intent.food_loss, toll);
    press(game, "....");
    assert_int_equal(game->world.hero.food, 96 - toll);
    assert_int_equal(monster(game, 0)->carries.stat, toll);
    assert_picture(game, "@..H....\n");
}

TEST(a_puffball_bursts_on_everyone_round_it) {
    Game *game = expedition(".@U.\n"
                            "...R\n");
    pose(game, 1, NORTH, 9);
    assert_marks(game, ".XUX\n"
                       ".XXX\n");
    press(game, "a");
    assert_picture(game, "@...\n"
                         "....\n");
    assert_int_equal(health_lost(game), 0);
}

TEST(a_wisp_kindles_the_heros_cell_and_the_way_back) {
    Game *game = expedition("W.@.\n"
                            "....\n");
    press(game, "s");
    assert_picture(game, "W.&&\n"
                         "..@.\n");
}

TEST(a_sapling_whips_its_corners) {
    assert_marks(expedition("...\n"
                            "@Y.\n"
                            "...\n"),
                 "X.X\n"
                 "@Y.\n"
                 "X.X\n");
}

TEST(a_keeper_follows_the_left_hand_wall) {
    Game *game = expedition(".....-@\n"
                            ".....-.\n"
                            "..OK.-.\n"
                            ".....-.\n"
                            ".....-.\n");
    pose(game, 0, NORTH, 1);
    press(game, ".....");
    assert_picture(game, ".....-@\n"
                         ".....-.\n"
                         ".KO..-.\n"
                         ".....-.\n"
                         ".....-.\n");
    press(game, "....");
    assert_picture(game, ".....-@\n"
                         ".....-.\n"
                         "..OK.-.\n"
                         ".....-.\n"
                         ".....-.\n");
}

TEST(a_keepers_shield_halves_a_blow_from_the_front) {
    Game *game = expedition("@K\n");
    assert_int_equal(shown(game), INTENT_STRIKE);
    rig_roll(game, 10);
    press(game, "d");
    assert_notification(game, "You hit the keeper for 3");
}

TEST(a_shade_mirrors_the_last_step) {
    Game *game = expedition("@.....\n"
                            "......\n"
                            ".....D\n");
    press(game, "ds..");
    assert_picture(game, "......\n"
                         ".@..D.\n"
                         "......\n");
}

TEST(a_ringer_rouses_the_floor_and_runs) {
    Game *game = expedition("@.I....\n"
                            "-----+-\n"
                            "S......\n");
    assert_int_equal(shown(game), INTENT_RING);
    press(game, "..");
    assert_int_equal(monster(game, 1)->mood, MOOD_HUNTING);
    assert_int_equal(monster(game, 0)->at.x, 3);
}

TEST(an_eel_is_fast_only_in_water) {
    Game *game = expedition("E~~...@\n");
    press(game, ".");
    assert_picture(game, ".~E...@\n");
    press(game, "..");
    assert_picture(game, ".~~E..@\n");
}

TEST(an_eel_stumbles_only_on_land) {
    Game *game = expedition("E@.\n");
    press(game, "d");
    assert_int_equal(shown(game), INTENT_STUNNED);
    game = expedition("E@.\n");
    grid_cell(&game->world.grid, game->world.hero.at)->terrain = TERRAIN_WATER;
    press(game, "d");
    assert_int_equal(shown(game), INTENT_LUNGE);
}

TEST(a_crab_walks_and_pinches_sideways) {
    Game *game = expedition("@..C..\n");
    assert_int_equal(monster(game, 0)->facing, SOUTH);
    press(game, ".");
    assert_marks(game, "XXCXX.\n");
    press(game, ".");
    assert_int_equal(shown(game), INTENT_WAIT);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(an_aquator_lashes_four_sides_and_rusts),
        cmocka_unit_test(a_bat_flutters_over_pits_and_bites),
        cmocka_unit_test(a_snake_keeps_its_round_until_roused_then_reaches_two),
        cmocka_unit_test(a_zombie_follows_at_half_pace),
        cmocka_unit_test(a_troll_sweeps_three_cells),
        cmocka_unit_test(a_rat_that_misses_its_lunge_can_be_flanked),
        cmocka_unit_test(rats_fan_out_round_the_hero),
        cmocka_unit_test(a_sentinel_shoots_the_first_body_then_reloads),
        cmocka_unit_test(nothing_shoots_or_charges_down_a_hallway),
        cmocka_unit_test(a_ram_charges_to_the_first_body_and_a_wall_dazes_it),
        cmocka_unit_test(a_frog_leaps_walls),
        cmocka_unit_test(a_spider_webs_the_ways_aside),
        cmocka_unit_test(a_slime_splits_and_its_half_waits_a_turn),
        cmocka_unit_test(a_thief_steals_food_and_runs_with_it),
        cmocka_unit_test(a_puffball_bursts_on_everyone_round_it),
        cmocka_unit_test(a_wisp_kindles_the_heros_cell_and_the_way_back),
        cmocka_unit_test(a_sapling_whips_its_corners),
        cmocka_unit_test(a_keeper_follows_the_left_hand_wall),
        cmocka_unit_test(a_keepers_shield_halves_a_blow_from_the_front),
        cmocka_unit_test(a_shade_mirrors_the_last_step),
        cmocka_unit_test(a_ringer_rouses_the_floor_and_runs),
        cmocka_unit_test(an_eel_is_fast_only_in_water),
        cmocka_unit_test(an_eel_stumbles_only_on_land),
        cmocka_unit_test(a_crab_walks_and_pinches_sideways),
    };
    return cmocka_run_group_tests(tests, NULL, scenario_free);
}
