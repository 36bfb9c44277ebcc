/* Weapons, armour and charms. */
#include "support/scenario.h"

static int wound_of(const Game *game, int index) {
    return monster(game, index)->max_health - monster(game, index)->health;
}

/* Every monster stands still, facing north. */
static Game *armed(const char *rows, ItemKind kind, int stat) {
    Game *game = expedition(rows);
    give(game, kind, stat);
    for (int i = 0; i < game->world.monsters.count; i++)
        pose(game, i, NORTH, 9);
    return game;
}

TEST(the_first_weapon_is_in_hand_and_using_another_swaps_them) {
    Game *game = armed("@T\n", ITEM_COMMON_WEAPON, 1);
    give(game, ITEM_RARE_WEAPON, 3);
    use(game, EAST);
    assert_int_equal(count_events(game, EVENT_REFUSED), 1);
    assert_int_equal(game_view(game)->attack, 6);
    game_step(game, (Command){.kind = COMMAND_USE, .slot = 1});
    press(game, "d");
    assert_int_equal(wound_of(game, 0), 8);
}

TEST(a_spear_thrusts_two_cells_for_half) {
    Game *game = armed("@.T\n", ITEM_SPEAR, 0);
    press(game, "d");
    assert_picture(game, "@.T\n");
    assert_int_equal(wound_of(game, 0), 3);
}

TEST(an_axe_sweeps) {
    Game *game = armed("TT\n"
                       "@T\n"
                       ".T\n",
                       ITEM_AXE, 0);
    press(game, "d");
    for (int i = 0; i < 4; i++)
        assert_int_equal(wound_of(game, i), 5);
}

TEST(a_hammer_shoves_or_crushes) {
    Game *game = armed("@T.\n", ITEM_HAMMER, 0);
    press(game, "d");
    assert_picture(game, "@.T\n");
    press(game, "dd");
    assert_int_equal(wound_of(game, 0), 10 + POWER_OF(ITEM_HAMMER));
}

TEST(a_shoved_monster_loses_its_move_and_a_pit_keeps_its_load) {
    Game *game = expedition("...\n"
                            "@T.\n"
                            "...\n");
    give(game, ITEM_HAMMER, 0);
    press(game, "d");
    assert_picture(game, "...\n"
                         "@.T\n"
                         "...\n");
    game = armed("@T_\n", ITEM_HAMMER, 0);
    monster(game, 0)->carries = (Item){ITEM_RATION, 30};
    press(game, "d");
    assert_picture(game, "@._\n");
}

TEST(a_dagger_triples_from_behind) {
    Game *game = armed("@G\n", ITEM_DAGGER, 0);
    press(game, "d");
    assert_int_equal(wound_of(game, 0), 5);
    pose(game, 0, EAST, 9);
    press(game, "d");
    assert_int_equal(wound_of(game, 0), 5 + 5 * POWER_OF(ITEM_DAGGER));
}

TEST(a_sickle_harvests_food_and_cuts_web) {
    Game *game = armed("@R;.\n", ITEM_SICKLE, 0);
    game->world.hero.food = 100;
    press(game, "d");
    assert_int_equal(game->world.hero.food, 99 + STRENGTH_OF(ITEM_SICKLE));
    press(game, "ddd");
    assert_picture(game, "...@\n");
}

TEST(a_flail_strikes_both_sides_of_a_step) {
    Game *game = armed(".T\n"
                       "@.\n"
                       ".T\n",
                       ITEM_FLAIL, 0);
    press(game, "d");
    assert_int_equal(wound_of(game, 0), POWER_OF(ITEM_FLAIL));
    assert_int_equal(wound_of(game, 1), POWER_OF(ITEM_FLAIL));
}

TEST(only_the_best_defence_counts_and_a_blow_does_at_least_1) {
    Game *game = expedition("@T\n");
    rouse(game, 0);
    give(game, ITEM_EQUIPMENT, 1);
    give(game, ITEM_EQUIPMENT, 2);
    assert_int_equal(game_view(game)->forecast[FORECAST_WAIT].damage, ATTACK_OF(MONSTER_TROLL) - 2);
    give(game, ITEM_EQUIPMENT, 20);
    press(game, ".");
    assert_int_equal(health_lost(game), 1);
}

TEST(mail_makes_blows_cost_food) {
    Game *game = armed("@T\n", ITEM_MAIL, 2);
    game->world.hero.food = 100;
    press(game, "d");
    assert_int_equal(game->world.hero.food, 99 - STRENGTH_OF(ITEM_MAIL));
}

TEST(a_buckler_stops_shots_and_halves_a_lost_roll) {
    Game *game = expedition("@N\n");
    give(game, ITEM_BUCKLER, 0);
    assert_forecast(game, 0, 0, 0, (ATTACK_OF(MONSTER_SENTINEL) + 1) / 2, 0);
    give(game, ITEM_EQUIPMENT, 1);
    assert_forecast(game, 0, 0, 0, (ATTACK_OF(MONSTER_SENTINEL) + 1) / 2, 0);
}

TEST(a_thorn_coat_hurts_back) {
    Game *game = expedition("@T\n");
    give(game, ITEM_THORN_COAT, 0);
    rouse(game, 0);
    press(game, ".");
    assert_int_equal(wound_of(game, 0), STRENGTH_OF(ITEM_THORN_COAT));
}

TEST(boots_cross_spikes_and_web) {
    Game *game = armed("@^;.\n", ITEM_BOOTS, 1);
    press(game, "ddd");
    assert_picture(game, ".^.@\n");
    assert_int_equal(health_lost(game), 0);
}

TEST(waders_cross_water_at_no_cost) {
    Game *game = armed("@~~\n", ITEM_WADERS, 1);
    game->world.hero.food = 100;
    press(game, "dd");
    assert_int_equal(game->world.hero.food, 98);
}

TEST(an_ash_cloak_stops_fire_and_bursts) {
    Game *game = expedition("@&\n"
                            ".U\n");
    give(game, ITEM_ASH_CLOAK, 1);
    press(game, "d");
    assert_int_equal(count_events(game, EVENT_BLAST), 1);
    assert_int_equal(health_lost(game), 0);
}

TEST(slippers_pass_sleepers_and_hunters) {
    Game *game = armed("@....N\n"
                       ".R....\n",
                       ITEM_SLIPPERS, 0);
    pose(game, 0, WEST, 1);
    pose(game, 1, WEST, 1);
    monster(game, 0)->mood = MOOD_CALM;
    monster(game, 1)->mood = MOOD_ASLEEP;
    press(game, "dd");
    assert_int_equal(monster(game, 0)->mood, MOOD_CALM);
    assert_int_equal(monster(game, 1)->mood, MOOD_ASLEEP);
    press(game, "dd");
    assert_int_equal(monster(game, 0)->mood, MOOD_HUNTING);
}

TEST(a_loaded_die_turns_a_near_miss_into_a_hit) {
    Game *game = expedition("@T\n");
    rouse(game, 0);
    int odds = game_view(game)->monsters.items[0].hit_percent;
    give(game, ITEM_LOADED_DIE, 0);
    assert_int_equal(game_view(game)->monsters.items[0].hit_percent,
                     odds + 10 * STRENGTH_OF(ITEM_LOADED_DIE));
    rig_roll(game, monster(game, 0)->speed);
    press(game, "d");
    assert_int_equal(wound_of(game, 0), 5);
}

TEST(an_owl_feather_shows_monsters_through_walls) {
    assert_known(armed("@-..T\n", ITEM_OWL_FEATHER, 0), "@-  T\n");
}

TEST(a_rice_bowl_stretches_rations) {
    Game *game = armed("@%\n", ITEM_RICE_BOWL, 0);
    int ration = grid_get(&game->world.grid, (Point){1, 0}).stat;
    game->world.hero.food = 100;
    press(game, "d");
    assert_int_equal(game->world.hero.food, 99 + ration + STRENGTH_OF(ITEM_RICE_BOWL));
}

TEST(a_leech_tooth_feeds_on_carriers) {
    Game *game = armed("R@R\n", ITEM_LEECH_TOOTH, 0);
    monster(game, 1)->carries = (Item){ITEM_RATION, 30};
    game->world.hero.health = 5;
    press(game, "ad");
    assert_int_equal(game->world.hero.health, 5 + STRENGTH_OF(ITEM_LEECH_TOOTH));
}

TEST(a_lotus_saves_the_hero_once) {
    Game *game = expedition("@T\n");
    game->world.hero.health = 1;
    rouse(game, 0);
    assert_true(game_view(game)->forecast[FORECAST_WAIT].fatal);
    give(game, ITEM_LOTUS, 0);
    assert_false(game_view(game)->forecast[FORECAST_WAIT].fatal);
    use(game, EAST);
    assert_notification(game, "That works by itself while it is carried");
    press(game, ".");
    assert_int_equal(game->world.hero.health, STRENGTH_OF(ITEM_LOTUS));
    assert_int_equal(game->world.hero.bag_count, 0);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_first_weapon_is_in_hand_and_using_another_swaps_them),
        cmocka_unit_test(a_spear_thrusts_two_cells_for_half),
        cmocka_unit_test(an_axe_sweeps),
        cmocka_unit_test(a_hammer_shoves_or_crushes),
        cmocka_unit_test(a_shoved_monster_loses_its_move_and_a_pit_keeps_its_load),
        cmocka_unit_test(a_dagger_triples_from_behind),
        cmocka_unit_test(a_sickle_harvests_food_and_cuts_web),
        cmocka_unit_test(a_flail_strikes_both_sides_of_a_step),
        cmocka_unit_test(only_the_best_defence_counts_and_a_blow_does_at_least_1),
        cmocka_unit_test(mail_makes_blows_cost_food),
        cmocka_unit_test(a_buckler_stops_shots_and_halves_a_lost_roll),
        cmocka_unit_test(a_thorn_coat_hurts_back),
        cmocka_unit_test(boots_cross_spikes_and_web),
        cmocka_unit_test(waders_cross_water_at_no_cost),
        cmocka_unit_test(an_ash_cloak_stops_fire_and_bursts),
        cmocka_unit_test(slippers_pass_sleepers_and_hunters),
        cmocka_unit_test(a_loaded_die_turns_a_near_miss_into_a_hit),
        cmocka_unit_test(an_owl_feather_shows_monsters_through_walls),
        cmocka_unit_test(a_rice_bowl_stretches_rations),
        cmocka_unit_test(a_leech_tooth_feeds_on_carriers),
        cmocka_unit_test(a_lotus_saves_the_hero_once),
    };
    return cmocka_run_group_tests(tests, NULL, scenario_free);
}
