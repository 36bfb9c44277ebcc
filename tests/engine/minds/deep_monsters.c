/* The question that each of the Deep Well's own monsters asks, and its answer. It is J in each. */
#include "engine/rules/combat.h"
#include "support/scenario.h"

static bool has_picture[MONSTER_COUNT];

static Game *facing(MonsterKind kind, const char *rows) {
    has_picture[kind] = true;
    return meet(HERO_WRESTLER, kind, rows);
}

static int blow_of(const Game *game) {
    return game_view(game)->attack;
}

TEST(a_porcupine_pricks_a_hero_who_flanks_it) {
    Game *game = facing(MONSTER_PORCUPINE, "@J\n");
    pose(game, 0, WEST, 2);
    rig_roll(game, HIGHEST_ROLL);
    press(game, "d");
    assert_int_equal(health_lost(game), 0);
    pose(game, 0, NORTH, 2);
    press(game, "d");
    assert_int_equal(health_lost(game), KNACK_OF(MONSTER_PORCUPINE));
}

TEST(a_weevil_races_for_a_ration_and_keeps_half) {
    Game *game = facing(MONSTER_WEEVIL, "@J..%\n");
    int food = cell_item(grid_get(&game->world.grid, (Point){4, 0})).stat;
    press(game, "..");
    assert_marks(game, "@..JX\n");
    press(game, ".");
    assert_picture(game, "@..J.\n");
    assert_int_equal(monster(game, 0)->carries.stat, (food + 1) / 2);
    press(game, "..");
    assert_int_equal(shown(game), INTENT_LUNGE);
}

TEST(a_thresher_cannot_touch_a_hero_who_steps_in) {
    Game *game = facing(MONSTER_THRESHER, ".....\n"
                                          ".....\n"
                                          "@.J..\n"
                                          ".....\n"
                                          ".....\n");
    assert_marks(game, "..X..\n"
                       ".X.X.\n"
                       "X.J.X\n"
                       ".X.X.\n"
                       "..X..\n");
    press(game, "d.");
    assert_int_equal(health_lost(game), 0);
}

TEST(a_porter_hurts_only_a_hero_with_no_room_behind) {
    Game *game = facing(MONSTER_PORTER, "..O.\n"
                                        "J@..\n"
                                        "....\n");
    assert_marks(game, ".XO.\n"
                       "JX..\n"
                       ".X..\n");
    assert_int_equal(game_view(game)->forecast[NORTH].damage, ATTACK_OF(MONSTER_PORTER));
    press(game, ".");
    assert_int_equal(game->world.hero.at.x, 1 + KNACK_OF(MONSTER_PORTER));
    assert_int_equal(health_lost(game), 0);
}

TEST(a_hero_who_is_shoved_out_of_sight_is_still_told_of_a_blow) {
    Game *game = facing(MONSTER_PORTER, "-R--\n"
                                        "J@\".\n");
    press(game, ".");
    assert_int_equal(view_cell(game_view(game), (Point){1, 1}).seen, SEEN_BEFORE);
    assert_int_equal(count_events(game, EVENT_TAKE_DAMAGE), 1);
}

TEST(a_hoist_drags_the_hero_over_what_lies_between) {
    Game *game = facing(MONSTER_HOIST, "....\n"
                                       "J.^@\n"
                                       "....\n");
    assert_marks(game, "....\n"
                       "JXXX\n"
                       "....\n");
    press(game, ".");
    assert_picture(game, "....\n"
                         "J@'.\n"
                         "....\n");
    assert_int_equal(health_lost(game), terrain_info(TERRAIN_SPIKES)->damage);
    assert_marks(game, ".X..\n"
                       "JX'.\n"
                       ".X..\n");
}

TEST(a_moth_sheds_dust_for_the_next_blow_to_burst) {
    Game *game = facing(MONSTER_MOTH, "....\n"
                                      "J.@.\n"
                                      "....\n");
    press(game, ".");
    assert_picture(game, "..d.\n"
                         "Jd@d\n"
                         "..d.\n");
    assert_int_equal(health_lost(game), 0);
}

TEST(a_cockerel_pecks_runs_and_comes_back) {
    Game *game = facing(MONSTER_COCKEREL, "@J.....\n");
    press(game, ".");
    assert_int_equal(health_lost(game), ATTACK_OF(MONSTER_COCKEREL));
    for (int turn = 0; turn < KNACK_OF(MONSTER_COCKEREL); turn++)
        press(game, ".");
    assert_int_equal(monster(game, 0)->at.x, 1 + KNACK_OF(MONSTER_COCKEREL));
    for (int turn = 0; turn < KNACK_OF(MONSTER_COCKEREL); turn++)
        press(game, ".");
    assert_marks(game, "XJ.....\n");
}

TEST(a_millstone_crushes_friends_and_turns_only_at_a_wall) {
    Game *game = facing(MONSTER_MILLSTONE, "....J\n"
                                           ".....\n"
                                           "@....\n");
    press(game, ".");
    assert_marks(game, "XXJ..\n"
                       ".....\n"
                       "@....\n");
    press(game, ".");
    assert_marks(game, "J....\n"
                       "X....\n"
                       "X....\n");
    add_dummy(game, MONSTER_TROLL, (Point){0, 1}, EAST);
    press(game, ".");
    assert_int_equal(wounds_of(game, 1), ATTACK_OF(MONSTER_MILLSTONE));
    assert_int_equal(health_lost(game), 0);
}

TEST(a_mole_bursts_up_where_the_hero_stood_and_leaves_a_pit) {
    Game *game = facing(MONSTER_MOLE, ".....\n"
                                      ".J..@\n"
                                      ".....\n");
    assert_int_equal(game_view(game)->forecast[FORECAST_WAIT].damage, ATTACK_OF(MONSTER_MOLE));
    press(game, "w");
    assert_picture(game, "....@\n"
                         "._..J\n"
                         ".....\n");
    assert_int_equal(shown(game), INTENT_STUNNED);
}

TEST(a_bearer_halves_harm_to_those_near_it_but_not_to_itself) {
    Game *game = facing(MONSTER_BEARER, "@.J\n"
                                        "...\n");
    pose(game, 0, EAST, 9);
    add_dummy(game, MONSTER_TROLL, (Point){1, 0}, EAST);
    add_dummy(game, MONSTER_TROLL, (Point){0, 1}, SOUTH);
    press(game, "ds");
    assert_int_equal(wounds_of(game, 1), (blow_of(game) + 1) / 2);
    assert_int_equal(wounds_of(game, 2), blow_of(game));
    game = facing(MONSTER_BEARER, "@J\n");
    pose(game, 0, EAST, 9);
    press(game, "d");
    assert_int_equal(wounds_of(game, 0), blow_of(game));
}

TEST(a_monkey_changes_places_unless_the_hero_leaves_its_three_cells) {
    Game *game = facing(MONSTER_MONKEY, ".....\n"
                                        "J..@.\n"
                                        ".....\n");
    press(game, ".");
    assert_marks(game, "...X.\n"
                       ".J.X.\n"
                       "...X.\n");
    assert_true(point_equal(game_preview(game, command_move(EAST)).upshot.hero_at, (Point){4, 1}));
    press(game, "w");
    assert_picture(game, "...J.\n"
                         ".@...\n"
                         ".....\n");
}

TEST(an_oracle_strikes_a_hero_who_does_not_start_walking_at_once) {
    static const char rows[] = "......\n"
                               "J..@..\n"
                               "......\n";
    Game *game = facing(MONSTER_ORACLE, rows);
    assert_marks(game, "..XXX.\n"
                       "J.XXX.\n"
                       "..XXX.\n");
    press(game, "dd");
    assert_int_equal(health_lost(game), 0);
    game = facing(MONSTER_ORACLE, rows);
    press(game, ".");
    assert_int_equal(health_lost(game), 0);
    press(game, "d");
    assert_int_equal(health_lost(game), ATTACK_OF(MONSTER_ORACLE));
}

TEST(while_a_drummer_drums_a_missed_lunge_leaves_no_opening) {
    Game *game = facing(MONSTER_DRUMMER, "R@.\n"
                                         "...\n"
                                         "J..\n");
    assert_int_equal(monster(game, 1)->intent.kind, INTENT_RALLY);
    press(game, "d");
    assert_int_equal(count_events(game, EVENT_STUMBLE), 1);
    assert_int_equal(shown(game), INTENT_LUNGE);
}

TEST(a_lamps_beam_turns_each_turn_and_passes_through_bodies) {
    Game *game = facing(MONSTER_LAMP, "....\n"
                                      "J..@\n"
                                      "....\n");
    add_dummy(game, MONSTER_TROLL, (Point){1, 1}, EAST);
    assert_marks(game, "X...\n"
                       "JT.@\n"
                       "....\n");
    press(game, ".");
    assert_marks(game, "....\n"
                       "JXXX\n"
                       "....\n");
    press(game, ".");
    assert_int_equal(wounds_of(game, 1), ATTACK_OF(MONSTER_LAMP));
    assert_int_equal(health_lost(game), ATTACK_OF(MONSTER_LAMP));
}

TEST(ropers_cut_a_hero_who_is_between_them_and_one_alone_lunges) {
    Game *game = facing(MONSTER_ROPER, ".....\n"
                                       "J.@.J\n"
                                       ".....\n");
    rouse(game, 0);
    assert_marks(game, ".....\n"
                       "JXXXJ\n"
                       ".....\n");
    assert_int_equal(game_view(game)->forecast[FORECAST_WAIT].damage, ATTACK_OF(MONSTER_ROPER));
    assert_int_equal(shown(facing(MONSTER_ROPER, "J@\n")), INTENT_LUNGE);
}

TEST(a_chanter_misses_a_hero_who_stands_still) {
    Game *game = facing(MONSTER_CHANTER, ".....\n"
                                         "J..@.\n"
                                         ".....\n");
    int blow = ATTACK_OF(MONSTER_CHANTER);
    assert_forecast(game, blow, blow, blow, blow, 0);
}

TEST(a_chanter_holds_its_breath_while_another_blow_is_aimed_at_the_hero) {
    Game *game = facing(MONSTER_CHANTER, "...R.\n"
                                         "J..@.\n"
                                         ".....\n");
    assert_int_equal(game_view(game)->forecast[SOUTH].damage, 0);
}

TEST(so_it_does_while_the_hero_must_walk_from_an_oracle) {
    Game *game = facing(MONSTER_ORACLE, "J.@...\n"
                                        "......\n");
    add_dummy(game, MONSTER_CHANTER, (Point){0, 1}, EAST);
    pose(game, 0, EAST, 1);
    monster(game, 1)->rests = 0;
    rouse(game, 0);
    assert_int_equal(shown(game), INTENT_FORETELL);
    press(game, "dd");
    assert_int_equal(health_lost(game), 0);
}

TEST(a_gulper_spits_water_and_drinks_only_while_it_stands_in_some) {
    Game *game = facing(MONSTER_GULPER, "J.@\n"
                                        "...\n");
    monster(game, 0)->health = 1;
    press(game, "s");
    assert_picture(game, "J~~\n"
                         "..@\n");
    rouse(game, 0);
    assert_int_equal(shown(game), INTENT_STEP);
    put(game, monster(game, 0)->at, TERRAIN_WATER, (Item){0});
    rouse(game, 0);
    press(game, ".");
    assert_int_equal(monster(game, 0)->health, 1 + KNACK_OF(MONSTER_GULPER));
}

TEST(a_sluicer_raises_the_water_and_lowers_it_when_it_is_full) {
    Game *game = facing(MONSTER_SLUICER, "J_.@\n");
    terrace(game, "2212\n", 1);
    press(game, ".");
    assert_picture(game, "J_.@\n");
    for (int turn = 0; turn < KNACK_OF(MONSTER_SLUICER); turn++) {
        press(game, ".");
        assert_picture(game, "J_~@\n");
    }
    press(game, ".");
    assert_picture(game, "J_.@\n");
}

TEST(a_salamander_guards_its_back_with_fire) {
    Game *game = facing(MONSTER_SALAMANDER, "J..@\n");
    press(game, "..");
    assert_picture(game, "&&J@\n");
    assert_int_equal(wounds_of(game, 0), 0);
}

TEST(a_potter_lobs_along_the_line_and_cannot_hit_what_is_beside_it) {
    Game *game = facing(MONSTER_POTTER, "J_.@.\n"
                                        ".....\n");
    assert_marks(game, "J_XXX\n"
                       ".....\n");
    press(game, "s");
    assert_picture(game, "J_.&.\n"
                         "...@.\n");
    assert_marks(facing(MONSTER_POTTER, ".J@\n"), "XJ@\n");
    game = facing(MONSTER_POTTER, "J@\n");
    press(game, "...");
    assert_int_equal(health_lost(game), 0);
}

static Game *effigy_felled_on(Terrain ground) {
    Game *game = facing(MONSTER_EFFIGY, "@J\n");
    monster(game, 0)->health = 1;
    pose(game, 0, EAST, 1);
    lay(game, EAST, ground);
    press(game, "d");
    return game;
}

TEST(an_effigy_stands_up_once_unless_it_fell_in_water_or_fire) {
    assert_picture(effigy_felled_on(TERRAIN_WATER), "@~\n");
    assert_picture(effigy_felled_on(TERRAIN_FIRE), "@&\n");
    Game *game = effigy_felled_on(TERRAIN_FLOOR);
    assert_int_equal(wounds_of(game, 0), 0);
    for (int turn = 0; turn < KNACK_OF(MONSTER_EFFIGY); turn++) {
        assert_int_equal(shown(game), INTENT_STUNNED);
        press(game, ".");
    }
    assert_int_equal(shown(game), INTENT_STRIKE);
    monster(game, 0)->health = 1;
    monster(game, 0)->facing = EAST;
    press(game, "d");
    assert_picture(game, "@.\n");
}

TEST(a_bricklayer_walls_up_the_ways_aside_and_then_strikes_down_the_line) {
    Game *game = facing(MONSTER_BRICKLAYER, ".....\n"
                                            ".....\n"
                                            "J.@..\n"
                                            ".....\n"
                                            ".....\n");
    press(game, "..");
    assert_marks(game, ".....\n"
                       "..O..\n"
                       "JXX..\n"
                       "..O..\n"
                       ".....\n");
}

TEST(a_bricklayer_cuts_no_way) {
    Game *game = facing(MONSTER_BRICKLAYER, "--.--\n"
                                            "--.--\n"
                                            "J.@..\n"
                                            ".<...\n");
    put(game, (Point){3, 3}, TERRAIN_STAIRS_DOWN, (Item){0});
    rouse(game, 0);
    assert_int_equal(shown(game), INTENT_STRIKE);
}

TEST(a_stoker_makes_those_near_it_hit_harder_for_good) {
    Game *game = facing(MONSTER_STOKER, "J.R@\n");
    rouse(game, 1);
    pose(game, 0, EAST, 1);
    rouse(game, 0);
    assert_int_equal(shown(game), INTENT_STOKE);
    press(game, ".");
    assert_int_equal(health_lost(game), ATTACK_OF(MONSTER_RAT));
    assert_int_equal(game_view(game)->forecast[FORECAST_WAIT].damage,
                     ATTACK_OF(MONSTER_RAT) + KNACK_OF(MONSTER_STOKER));
}

TEST(a_scorpion_stings_its_diagonals_and_leaves_its_row_safe) {
    Game *game = facing(MONSTER_SCORPION, "...\n"
                                          ".@.\n"
                                          "J..\n"
                                          "...\n");
    assert_true(intent_marks(&monster(game, 0)->intent, (Point){2, 0}));
    assert_forecast(game, 0, 0, 0, 0, ATTACK_OF(MONSTER_SCORPION));
    press(game, "s.");
    assert_int_equal(health_lost(game), 0);
}

/* Last, and the Village Well's kinds are in monsters.c. */
TEST(no_kind_is_without_a_picture) {
    for (MonsterKind kind = MONSTER_MAKARA + 1; kind < MONSTER_COUNT; kind++)
        if (!has_picture[kind] && !monster_info(kind)->guardian)
            fail_msg("the %s has no test here", monster_info(kind)->name);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_porcupine_pricks_a_hero_who_flanks_it),
        cmocka_unit_test(a_weevil_races_for_a_ration_and_keeps_half),
        cmocka_unit_test(a_thresher_cannot_touch_a_hero_who_steps_in),
        cmocka_unit_test(a_porter_hurts_only_a_hero_with_no_room_behind),
        cmocka_unit_test(a_hero_who_is_shoved_out_of_sight_is_still_told_of_a_blow),
        cmocka_unit_test(a_hoist_drags_the_hero_over_what_lies_between),
        cmocka_unit_test(a_moth_sheds_dust_for_the_next_blow_to_burst),
        cmocka_unit_test(a_cockerel_pecks_runs_and_comes_back),
        cmocka_unit_test(a_millstone_crushes_friends_and_turns_only_at_a_wall),
        cmocka_unit_test(a_mole_bursts_up_where_the_hero_stood_and_leaves_a_pit),
        cmocka_unit_test(a_bearer_halves_harm_to_those_near_it_but_not_to_itself),
        cmocka_unit_test(a_monkey_changes_places_unless_the_hero_leaves_its_three_cells),
        cmocka_unit_test(an_oracle_strikes_a_hero_who_does_not_start_walking_at_once),
        cmocka_unit_test(while_a_drummer_drums_a_missed_lunge_leaves_no_opening),
        cmocka_unit_test(a_lamps_beam_turns_each_turn_and_passes_through_bodies),
        cmocka_unit_test(ropers_cut_a_hero_who_is_between_them_and_one_alone_lunges),
        cmocka_unit_test(a_chanter_misses_a_hero_who_stands_still),
        cmocka_unit_test(a_chanter_holds_its_breath_while_another_blow_is_aimed_at_the_hero),
        cmocka_unit_test(so_it_does_while_the_hero_must_walk_from_an_oracle),
        cmocka_unit_test(a_gulper_spits_water_and_drinks_only_while_it_stands_in_some),
        cmocka_unit_test(a_sluicer_raises_the_water_and_lowers_it_when_it_is_full),
        cmocka_unit_test(a_salamander_guards_its_back_with_fire),
        cmocka_unit_test(a_potter_lobs_along_the_line_and_cannot_hit_what_is_beside_it),
        cmocka_unit_test(an_effigy_stands_up_once_unless_it_fell_in_water_or_fire),
        cmocka_unit_test(a_bricklayer_walls_up_the_ways_aside_and_then_strikes_down_the_line),
        cmocka_unit_test(a_bricklayer_cuts_no_way),
        cmocka_unit_test(a_stoker_makes_those_near_it_hit_harder_for_good),
        cmocka_unit_test(a_scorpion_stings_its_diagonals_and_leaves_its_row_safe),
        cmocka_unit_test(no_kind_is_without_a_picture),
    };
    return cmocka_run_group_tests(tests, NULL, scenario_free);
}
