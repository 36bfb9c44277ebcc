#include "support/scenario.h"

/* Waits beside it, unhurt, and returns a bit for each kind of move that it showed. */
static unsigned moves_over(Game *game, int turns) {
    unsigned kinds = 0;
    for (int turn = 0; turn < turns; turn++) {
        kinds |= 1U << shown(game);
        game->world.hero.health = game->world.hero.max_health;
        press(game, ".");
    }
    return kinds;
}

static void enrage(Game *game) {
    monster(game, 0)->health = monster(game, 0)->max_health / 2;
    rouse(game, 0);
}

TEST(the_gatewarden_is_open_after_its_cleave_and_then_whirls) {
    Game *game = expedition("......\n"
                            ".G@...\n"
                            "......\n"
                            "......\n");
    assert_marks(game, "......\n"
                       ".GXXX.\n"
                       "......\n"
                       "......\n");
    press(game, "saw");
    assert_notification(game, "You hit the gatewarden for 5");
    assert_marks(game, "XXX...\n"
                       "XGX...\n"
                       "XXX...\n"
                       "......\n");
    press(game, "s");
    assert_int_equal(health_lost(game), 0);
}

TEST(at_half_health_the_gatewarden_charges_too) {
    Game *game = expedition("....\n"
                            ".G@.\n"
                            "....\n");
    assert_false(moves_over(game, 12) & 1U << INTENT_CHARGE);
    enrage(game);
    assert_true(moves_over(game, 12) & 1U << INTENT_CHARGE);
}

TEST(a_guardian_says_when_it_is_enraged) {
    Game *game = expedition("@G\n");
    monster(game, 0)->health = monster(game, 0)->max_health / 2 + 1;
    pose(game, 0, NORTH, 1);
    press(game, "d");
    assert_int_equal(count_events(game, EVENT_ENRAGE), 1);
}

TEST(the_root_mother_strikes_a_row_then_a_column_then_sows) {
    Game *game = expedition(".....\n"
                            ".....\n"
                            "..Q..\n"
                            ".....\n"
                            "..@..\n");
    assert_marks(game, ".....\n"
                       ".....\n"
                       "..Q..\n"
                       ".....\n"
                       "XXXXX\n");
    press(game, "w");
    assert_marks(game, "..X..\n"
                       "..X..\n"
                       "..Q..\n"
                       "..X..\n"
                       "..X..\n");
    press(game, "a");
    assert_int_equal(shown(game), INTENT_SUMMON);
    press(game, ".");
    assert_int_equal(monster(game, 1)->kind, MONSTER_SAPLING);
    assert_int_equal(health_lost(game), 0);
}

TEST(the_enraged_root_mother_leaves_one_way_out) {
    Game *game = expedition("Q....\n"
                            "...@.\n"
                            ".....\n");
    enrage(game);
    press(game, ".");
    int safe_keys = 0;
    for (int key = 0; key < FORECAST_COUNT; key++)
        safe_keys += game_view(game)->forecast[key].damage == 0;
    assert_int_equal(safe_keys, 1);
}

TEST(the_makaras_wave_leaves_water_and_one_side_free) {
    Game *game = expedition("......\n"
                            "V.@...\n"
                            "......\n");
    assert_int_equal(shown(game), INTENT_FLOOD);
    bool north_is_free = game_view(game)->forecast[NORTH].damage == 0;
    press(game, north_is_free ? "w" : "s");
    assert_picture(game, north_is_free ? "..@...\n"
                                         "V~~~~~\n"
                                         ".~~~~~\n"
                                       : ".~~~~~\n"
                                         "V~~~~~\n"
                                         "..@...\n");
    assert_int_equal(health_lost(game), 0);
}

TEST(at_half_health_the_makara_leaps_and_raises_a_whirlpool) {
    Game *game = expedition(".....\n"
                            ".....\n"
                            "..V.@\n"
                            ".....\n"
                            ".....\n");
    enrage(game);
    press(game, ".");
    assert_int_equal(shown(game), INTENT_LEAP);
    press(game, "..");
    assert_int_equal(shown(game), INTENT_FLOOD);
    assert_true(intent_marks(&monster(game, 0)->intent, game->world.hero.at));
    assert_int_equal(game_view(game)->forecast[WEST].damage, 0);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_gatewarden_is_open_after_its_cleave_and_then_whirls),
        cmocka_unit_test(at_half_health_the_gatewarden_charges_too),
        cmocka_unit_test(a_guardian_says_when_it_is_enraged),
        cmocka_unit_test(the_root_mother_strikes_a_row_then_a_column_then_sows),
        cmocka_unit_test(the_enraged_root_mother_leaves_one_way_out),
        cmocka_unit_test(the_makaras_wave_leaves_water_and_one_side_free),
        cmocka_unit_test(at_half_health_the_makara_leaps_and_raises_a_whirlpool),
    };
    return cmocka_run_group_tests(tests, NULL, scenario_free);
}
