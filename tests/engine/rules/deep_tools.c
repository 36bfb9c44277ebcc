/* The Deep Well's own tools, and what it changes in the Village Well's. */
#include "support/scenario.h"

static Game *holding(ItemKind tool, const char *rows) {
    Game *game = meet(HERO_WRESTLER, MONSTER_TROLL, rows);
    give(game, tool, 1);
    for (int i = 0; i < game->world.monsters.count; i++) {
        monster(game, i)->health = monster(game, i)->max_health = 100;
        rouse(game, i);
    }
    return game;
}

TEST(an_empty_tool_is_kept_and_the_stairs_refill_it) {
    Game *game = arrive((GameSetup){0}, (FloorPlace){.depth = 1});
    game->world.hero.bag[0] = (Item){ITEM_PARASOL, 1};
    press(game, "11");
    assert_notification(game, "That is empty until the next stairs");
    take_stairs(game, 0);
    assert_int_equal(game->world.hero.bag[0].stat, item_info(ITEM_PARASOL)->refill);
}

TEST(an_empty_tool_that_was_dropped_can_be_taken_back_but_not_a_thrown_lure) {
    Game *game = holding(ITEM_LURE, "@.\n");
    use(game, EAST);
    game_step(game, (Command){.kind = COMMAND_DROP});
    press(game, "d");
    assert_int_equal(game->world.hero.bag_count, 0);
    press(game, "a");
    assert_picture(game, "@.\n");
    assert_int_equal(game->world.hero.bag_count, 1);
}

TEST(a_boat_hook_drags_a_monster_over_what_lies_between) {
    Game *game = holding(ITEM_BOAT_HOOK, "@.^J\n");
    use(game, EAST);
    assert_picture(game, "@T'.\n");
    assert_int_equal(wounds_of(game, 0),
                     POWER_OF(ITEM_BOAT_HOOK) + terrain_info(TERRAIN_SPIKES)->damage);
    game = holding(ITEM_BOAT_HOOK, "@._J\n");
    use(game, EAST);
    assert_picture(game, "@._.\n");
}

TEST(a_waterskin_floods_five_cells_and_stops_a_walker_for_two_moves) {
    Game *game = holding(ITEM_WATERSKIN, "....\n"
                                         "@.J.\n"
                                         "....\n");
    use(game, EAST);
    assert_picture(game, "..~.\n"
                         "@~T~\n"
                         "..~.\n");
    assert_int_equal(shown(game), INTENT_STUNNED);
}

TEST(a_net_webs_all_but_the_heros_cell_and_stops_the_move) {
    Game *game = holding(ITEM_NET, "...\n"
                                   "@J.\n"
                                   "...\n");
    use(game, EAST);
    assert_picture(game, ".;.\n"
                         "@T;\n"
                         ".;.\n");
    assert_int_equal(health_lost(game), 0);
    assert_int_equal(grid_terrain(&game->world.grid, game->world.hero.at), TERRAIN_FLOOR);
}

TEST(a_sling_hits_the_first_monster_in_line) {
    Game *game = holding(ITEM_SLING, "@_JJ\n");
    use(game, WEST);
    assert_notification(game, "No monster stands in line that way");
    use(game, EAST);
    assert_int_equal(wounds_of(game, 0), POWER_OF(ITEM_SLING));
    assert_int_equal(wounds_of(game, 1), 0);
}

TEST(a_windlass_raises_the_water_at_once_or_lowers_it_when_full) {
    Game *game = holding(ITEM_WINDLASS, "@..\n");
    game->world.hero.bag[0].stat = 2;
    terrace(game, "210\n", 1);
    press(game, "1");
    assert_picture(game, "@~w\n");
    press(game, "1");
    assert_picture(game, "@.~\n");
}

TEST(a_rattle_turns_a_blow_on_whoever_is_behind) {
    Game *game = holding(ITEM_RATTLE, "@J.\n");
    add_dummy(game, MONSTER_RAT, (Point){2, 0}, WEST);
    press(game, "1");
    assert_int_equal(health_lost(game), 0);
    assert_int_equal(wounds_of(game, 1), ATTACK_OF(MONSTER_TROLL));
    assert_int_equal(shown(game), INTENT_STUNNED);
}

TEST(an_eel_jar_shocks_one_on_land_or_all_in_one_water_for_double) {
    Game *game = holding(ITEM_EEL_JAR, ".@~~~.~\n");
    for (int x = 0; x <= 6; x += 2)
        add_dummy(game, MONSTER_TROLL, (Point){x, 0}, WEST);
    game->world.hero.bag[0].stat = 2;
    use(game, WEST);
    use(game, EAST);
    assert_int_equal(wounds_of(game, 0), POWER_OF(ITEM_EEL_JAR));
    assert_int_equal(wounds_of(game, 1), 2 * POWER_OF(ITEM_EEL_JAR));
    assert_int_equal(wounds_of(game, 2), 2 * POWER_OF(ITEM_EEL_JAR));
    assert_int_equal(wounds_of(game, 3), 0);
}

TEST(an_hourglass_stops_those_in_sight_and_no_others) {
    Game *game = holding(ITEM_HOURGLASS, "J@-J\n");
    press(game, "1");
    assert_int_not_equal(monster(game, 1)->intent.kind, INTENT_STUNNED);
    for (int turn = 0; turn < POWER_OF(ITEM_HOURGLASS); turn++)
        press(game, ".");
    assert_int_equal(health_lost(game), 0);
    assert_int_equal(shown(game), INTENT_STRIKE);
}

TEST(a_parasol_lessens_one_harm) {
    Game *game = holding(ITEM_PARASOL, "@J\n");
    monster(game, 0)->intent.damage = POWER_OF(ITEM_PARASOL) + 1;
    press(game, "1.");
    assert_int_equal(health_lost(game), 1 + ATTACK_OF(MONSTER_TROLL));
}

TEST(a_fire_flask_hurts_at_once_as_well_as_burning) {
    Game *game = holding(ITEM_FIRE_FLASK, "@_J\n");
    use(game, EAST);
    assert_int_equal(wounds_of(game, 0),
                     POWER_OF(ITEM_FIRE_FLASK) + terrain_info(TERRAIN_FIRE)->damage);
}

TEST(caltrops_stop_the_monster_that_they_hurt) {
    Game *game = holding(ITEM_CALTROPS, "@J\n");
    use(game, EAST);
    assert_int_equal(health_lost(game), 0);
    assert_int_equal(shown(game), INTENT_STUNNED);
}

TEST(a_pickaxe_digs_a_pit_under_a_monster_unless_that_would_cut_a_way) {
    Game *game = holding(ITEM_PICKAXE, "...\n"
                                       "@J.\n");
    use(game, EAST);
    assert_picture(game, "...\n"
                         "@_.\n");
    game = holding(ITEM_PICKAXE, "@J.\n");
    use(game, EAST);
    assert_int_equal(game->world.turn, 0);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(an_empty_tool_is_kept_and_the_stairs_refill_it),
        cmocka_unit_test(an_empty_tool_that_was_dropped_can_be_taken_back_but_not_a_thrown_lure),
        cmocka_unit_test(a_boat_hook_drags_a_monster_over_what_lies_between),
        cmocka_unit_test(a_waterskin_floods_five_cells_and_stops_a_walker_for_two_moves),
        cmocka_unit_test(a_net_webs_all_but_the_heros_cell_and_stops_the_move),
        cmocka_unit_test(a_sling_hits_the_first_monster_in_line),
        cmocka_unit_test(a_windlass_raises_the_water_at_once_or_lowers_it_when_full),
        cmocka_unit_test(a_rattle_turns_a_blow_on_whoever_is_behind),
        cmocka_unit_test(an_eel_jar_shocks_one_on_land_or_all_in_one_water_for_double),
        cmocka_unit_test(an_hourglass_stops_those_in_sight_and_no_others),
        cmocka_unit_test(a_parasol_lessens_one_harm),
        cmocka_unit_test(a_fire_flask_hurts_at_once_as_well_as_burning),
        cmocka_unit_test(caltrops_stop_the_monster_that_they_hurt),
        cmocka_unit_test(a_pickaxe_digs_a_pit_under_a_monster_unless_that_would_cut_a_way),
    };
    return cmocka_run_group_tests(tests, NULL, scenario_free);
}
