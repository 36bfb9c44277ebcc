#include "support/scenario.h"

static Game *holding(const char *rows, ItemKind kind) {
    Game *game = expedition(rows);
    give(game, kind, 1);
    return game;
}

static Preview preview(Game *game, Direction way) {
    return game_preview(game, (Command){.kind = COMMAND_USE, .direction = way});
}

TEST(a_tool_is_spent_by_its_last_use) {
    Game *game = expedition("@.\n");
    give(game, ITEM_MAP, 2);
    assert_false(game_slot_is_aimed(game, 0));
    use(game, NORTH);
    assert_int_equal(game->world.hero.bag[0].stat, 1);
    use(game, NORTH);
    assert_int_equal(game->world.hero.bag_count, 0);
}

TEST(a_use_with_no_target_costs_nothing) {
    static const ItemKind kinds[] = {ITEM_BOMB,       ITEM_LURE,         ITEM_MIRROR,
                                     ITEM_FIRE_FLASK, ITEM_SLEEP_POWDER, ITEM_GRAPPLE,
                                     ITEM_CALTROPS,   ITEM_PICKAXE,      ITEM_CONCH};
    for (int i = 0; i < COUNT_OF(kinds); i++) {
        Game *game = holding("@-\n", kinds[i]);
        const char *refusal = preview(game, EAST).refusal;
        assert_non_null(refusal);
        use(game, EAST);
        assert_notification(game, refusal);
        assert_int_equal(game->world.turn, 0);
        assert_int_equal(game->world.hero.bag_count, 1);
    }
}

TEST(a_bomb_blasts_nine_cells_and_lights_oil) {
    Game *game = holding("....R,.\n"
                         "@..R...\n"
                         "...,...\n",
                         ITEM_BOMB);
    assert_true(game_slot_is_aimed(game, 0));
    assert_int_equal(preview(game, EAST).cell_count, 9);
    use(game, EAST);
    assert_picture(game, ".....,.\n"
                         "@......\n"
                         "...&...\n");
}

TEST(the_preview_shows_a_bombs_harm_to_the_hero) {
    Game *game = holding("@.-\n", ITEM_BOMB);
    assert_int_equal(preview(game, EAST).forecast.damage, POWER_OF(ITEM_BOMB));
    assert_int_equal(health_lost(game), 0);
    use(game, EAST);
    assert_int_equal(health_lost(game), POWER_OF(ITEM_BOMB));
}

TEST(a_lure_draws_monsters_until_it_winds_down) {
    Game *game = holding("@......\n"
                         "......T\n",
                         ITEM_LURE);
    use(game, EAST);
    press(game, "...");
    assert_picture(game, "@...nT.\n"
                         ".......\n");
    assert_int_equal(monster(game, 0)->facing, WEST);
    for (int turn = 3; turn < POWER_OF(ITEM_LURE); turn++)
        press(game, ".");
    assert_picture(game, "@....T.\n"
                         ".......\n");
}

TEST(a_ringing_lure_cannot_be_picked_up_again) {
    Game *game = holding("@.\n", ITEM_LURE);
    use(game, EAST);
    press(game, "da");
    assert_picture(game, "@.\n");
    assert_int_equal(game->world.hero.bag_count, 0);
}

TEST(a_mirror_swaps_places) {
    Game *game = holding("@._.N\n"
                         ".....\n",
                         ITEM_MIRROR);
    use(game, EAST);
    assert_picture(game, "N._.@\n"
                         ".....\n");
    assert_int_equal(health_lost(game), 0);
}

TEST(a_map_shows_the_floor_but_no_monsters) {
    Game *game = holding("@-A*<\n", ITEM_MAP);
    use(game, EAST);
    assert_known(game, "@-.*<\n");
}

TEST(a_fire_flask_lights_five_cells) {
    Game *game = holding("......\n"
                         "@..T..\n"
                         "......\n",
                         ITEM_FIRE_FLASK);
    pose(game, 0, NORTH, 9);
    use(game, EAST);
    assert_picture(game, "...&..\n"
                         "@.&T&.\n"
                         "...&..\n");
    assert_int_equal(count_events(game, EVENT_MONSTER_HURT), 1);
}

TEST(sleep_powder_stops_a_blow_and_opens_the_front) {
    Game *game = holding("@T\n", ITEM_SLEEP_POWDER);
    rouse(game, 0);
    use(game, EAST);
    press(game, "..");
    assert_int_equal(monster(game, 0)->intent.kind, INTENT_SLEEP);
    rig_roll(game, 1);
    press(game, "d");
    assert_int_equal(health_lost(game), 0);
    assert_int_equal(monster(game, 0)->intent.kind, INTENT_STRIKE);
}

TEST(a_grapple_crosses_hazards_in_one_turn) {
    Game *game = holding("@^_~._-\n", ITEM_GRAPPLE);
    use(game, EAST);
    assert_picture(game, ".^_~@_-\n");
    assert_int_equal(health_lost(game), 0);
}

TEST(caltrops_hurt_and_bar_the_way) {
    Game *game = holding("@..T.\n", ITEM_CALTROPS);
    rouse(game, 0);
    pose(game, 0, WEST, 1);
    use(game, EAST);
    press(game, "...");
    assert_picture(game, "@^^T.\n");
    assert_int_equal(monster(game, 0)->health,
                     monster(game, 0)->max_health - terrain_info(TERRAIN_SPIKES)->damage);
}

TEST(a_pickaxe_breaks_a_wall_and_faces_the_rock_behind) {
    Game *game = holding("-- \n"
                         "@| \n"
                         "-- \n"
                         "--.\n",
                         ITEM_PICKAXE);
    game->world.hero.bag[0].stat = 2;
    use(game, EAST);
    assert_picture(game, "---\n"
                         "@'-\n"
                         "---\n"
                         "--.\n");
    use(game, EAST);
    assert_notification(game, "There is no wall that way");
}

TEST(a_conch_blows_monsters_away) {
    Game *game = holding("T@T.....\n", ITEM_CONCH);
    rouse(game, 1);
    use(game, EAST);
    assert_int_equal(monster(game, 1)->at.x, 2 + POWER_OF(ITEM_CONCH));
    assert_int_equal(monster(game, 0)->health, monster(game, 0)->max_health - POWER_OF(ITEM_CONCH));
    assert_int_equal(health_lost(game), 0);
}

TEST(aiming_tells_nothing_of_the_dark) {
    Command east = {.kind = COMMAND_USE, .direction = EAST};
    assert_non_null(game_preview(holding("@\".Z\n", ITEM_MIRROR), east).refusal);
    assert_non_null(game_preview(holding("@|Z\n", ITEM_CONCH), east).refusal);

    Preview preview = game_preview(holding("@..+..Z\n", ITEM_BOMB), east);
    assert_int_equal(preview.cell_count, 2);
    assert_int_equal(preview.cells[1].x, 3);

    Game *game = holding("@.+...\n", ITEM_GRAPPLE);
    use(game, EAST);
    assert_picture(game, "..@...\n");
}

TEST(a_bell_does_not_cut_sleep_powder_short) {
    Game *game = holding("Z@....I\n", ITEM_SLEEP_POWDER);
    use(game, EAST);
    assert_int_equal(count_events(game, EVENT_ALARM), 1);
    assert_int_equal(monster(game, 0)->mood, MOOD_ASLEEP);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_tool_is_spent_by_its_last_use),
        cmocka_unit_test(a_use_with_no_target_costs_nothing),
        cmocka_unit_test(a_bomb_blasts_nine_cells_and_lights_oil),
        cmocka_unit_test(the_preview_shows_a_bombs_harm_to_the_hero),
        cmocka_unit_test(a_lure_draws_monsters_until_it_winds_down),
        cmocka_unit_test(a_ringing_lure_cannot_be_picked_up_again),
        cmocka_unit_test(a_mirror_swaps_places),
        cmocka_unit_test(a_map_shows_the_floor_but_no_monsters),
        cmocka_unit_test(a_fire_flask_lights_five_cells),
        cmocka_unit_test(sleep_powder_stops_a_blow_and_opens_the_front),
        cmocka_unit_test(a_grapple_crosses_hazards_in_one_turn),
        cmocka_unit_test(caltrops_hurt_and_bar_the_way),
        cmocka_unit_test(a_pickaxe_breaks_a_wall_and_faces_the_rock_behind),
        cmocka_unit_test(a_conch_blows_monsters_away),
        cmocka_unit_test(aiming_tells_nothing_of_the_dark),
        cmocka_unit_test(a_bell_does_not_cut_sleep_powder_short),
    };
    return cmocka_run_group_tests(tests, NULL, scenario_free);
}
