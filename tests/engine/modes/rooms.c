#include "support/scenario.h"

#include <string.h>

TEST(the_hero_starts_as_the_rules_say) {
    const View *view = game_view(rooms("3X3 h1,1"));
    assert_string_equal(view->status, "Health: 50, Potions: 1, Attack: 5, Inv: 0/5");
    assert_int_equal(view->hero.gold, 0);
    assert_string_equal(view->notification, "");
}

TEST(monsters_have_their_own_stats) {
    static const MonsterStats stats[] = {{5, 1, 2}, {2, 5, 4}, {5, 5, 4}, {15, 5, 2}, {50, 5, 3}};
    Game *game = rooms("1X6 A0,0 B0,1 S0,2 Z0,3 T0,4 h0,5");
    for (int i = 0; i < COUNT_OF(stats); i++) {
        assert_int_equal(monster(game, i)->health, stats[i].health);
        assert_int_equal(monster(game, i)->attack, stats[i].attack);
        assert_int_equal(monster(game, i)->speed, stats[i].speed);
    }
}

TEST(patrols_repeat_their_rounds) {
    Game *game = rooms("3X9 S1,0 Z1,4 T1,6 A2,8 h2,0");
    press(game, "..");
    assert_picture(game, "-----------\n"
                         "|.......T.|\n"
                         "|..S.Z....|\n"
                         "|@.......A|\n"
                         "-----------\n");
    press(game, ".");
    assert_picture(game, "-----------\n"
                         "|....Z....|\n"
                         "|.S.....T.|\n"
                         "|@.......A|\n"
                         "-----------\n");
    press(game, ".");
    assert_picture(game, "-----------\n"
                         "|.........|\n"
                         "|S...Z.T..|\n"
                         "|@.......A|\n"
                         "-----------\n");
}

TEST(a_blocked_step_is_spent) {
    Game *game = rooms("2X5 S0,1 p0,3 h1,4");
    press(game, "..");
    assert_picture(game, "-------\n"
                         "|..S!.|\n"
                         "|....@|\n"
                         "-------\n");
    press(game, "..");
    assert_picture(game, "-------\n"
                         "|S..!.|\n"
                         "|....@|\n"
                         "-------\n");
}

TEST(monsters_move_in_file_order_and_never_start_a_fight) {
    Game *game = rooms("2X4 S0,0 S0,1 S1,1 S1,0 h0,3");
    press(game, ".");
    assert_picture(game, "------\n"
                         "|S.S@|\n"
                         "|.SS.|\n"
                         "------\n");
    press(game, ".");
    assert_picture(game, "------\n"
                         "|.SS@|\n"
                         "|..SS|\n"
                         "------\n");
    assert_int_equal(health_lost(game), 0);
}

TEST(a_bat_goes_each_way_evenly) {
    Game *game = rooms("9X9 B4,4 h0,0");
    int ways[DIRECTION_COUNT] = {0};
    for (int turn = 0; turn < 4000; turn++) {
        press(game, ".");
        ways[monster(game, 0)->facing]++;
    }
    for (int way = 0; way < DIRECTION_COUNT; way++)
        assert_between(ways[way], 900, 1100);
}

TEST(a_bump_a_wait_and_a_potion_are_turns_but_other_keys_are_not) {
    Game *game = rooms("1X1 h0,0");
    press(game, "w");
    assert_true(game_view(game)->bumped);
    press(game, ".pp");
    assert_notification(game, "Out of potions");
    press(game, "x");
    game_step(game, (Command){.kind = COMMAND_USE});
    assert_int_equal(game->world.turn, 4);
    assert_int_equal(game->world.state, STATE_PLAYING);
    assert_notification(game, "");
}

TEST(a_potion_is_spent_even_at_full_health) {
    Game *game = rooms("1X2 h0,0 p0,1");
    press(game, "p");
    assert_notification(game, "Hero recovered full health");
    assert_int_equal(game->world.hero.potions, 0);
    game->world.hero.health = 5;
    press(game, "d");
    assert_notification(game, "Hero picked up potion");
    press(game, "p");
    assert_int_equal(game->world.hero.health, 50);
}

TEST(a_roll_above_the_speed_lands) {
    Game *game = rooms("1X2 h0,0 T0,1");
    rig_roll(game, 4);
    press(game, "d");
    assert_notification(game, "Hero caused 5 damage");
    rig_roll(game, 3);
    press(game, "d");
    assert_notification(game, "Hero lost 5 health");
    assert_int_equal(monster(game, 0)->health, 45);
    assert_int_equal(game->world.hero.health, 45);
}

TEST(the_die_is_fair) {
    Game *game = rooms("1X2 h0,0 T0,1");
    int hits = 0;
    for (int blow = 0; blow < 10000; blow++) {
        game->world.hero.health = monster(game, 0)->health = 50;
        press(game, "d");
        hits += count_events(game, EVENT_GIVE_DAMAGE);
    }
    assert_between(hits, 6850, 7150);
}

TEST(a_kill_moves_the_hero_and_a_survivor_walks_on) {
    Game *game = rooms("2X3 h1,0 S1,1 Z1,2");
    rig_roll(game, 10);
    press(game, "d");
    assert_notification(game, "Hero killed snake");
    press(game, ".");
    rig_roll(game, 10);
    press(game, "d");
    assert_picture(game, "-----\n"
                         "|..Z|\n"
                         "|.@.|\n"
                         "-----\n");
}

TEST(an_aquator_takes_attack_but_never_the_last) {
    Game *game = rooms("1X2 h0,0 A0,1");
    for (int blow = 0; blow < 6; blow++) {
        rig_roll(game, 2);
        press(game, "d");
        assert_notification(game, "Hero lost 1 attack");
    }
    assert_string_equal(game_view(game)->status, "Health: 50, Potions: 1, Attack: 1, Inv: 0/5");
}

TEST(a_hero_below_1_health_dies) {
    Game *game = rooms("1X2 h0,0 T0,1");
    game->world.hero.health = 5;
    rig_roll(game, 1);
    press(game, "d.");
    assert_int_equal(game->world.state, STATE_DEAD);
    assert_string_equal(game->world.cause, "troll");
    assert_int_equal(game->world.turn, 1);
    assert_string_equal(game_view(game)->ending, "Gold: 0\n");
}

TEST(a_sixth_thing_breaks_but_gold_is_always_taken) {
    Game *game = rooms("1X8 h0,0 w0,1 W0,2 e0,3 w0,4 w0,5 W0,6 G0,7");
    press(game, "d");
    assert_notification(game, "Hero picked up common weapon");
    press(game, "ddddd");
    assert_notification(game, "Hero stepped on rare weapon, and broke it");
    press(game, "d");
    char expected[64];
    text_format(expected, sizeof expected, "Hero picked up %d gold", game->world.hero.gold);
    assert_notification(game, expected);
    assert_between(game->world.hero.gold, 50, 250);
    assert_picture(game, "----------\n"
                         "|.......@|\n"
                         "----------\n");
    assert_string_equal(game_view(game)->status, "Health: 50, Potions: 1, Attack: 5, Inv: 5/5");
}

TEST(items_roll_over_their_whole_range) {
    static const struct {
        ItemKind kind;
        int lowest, highest;
    } ranges[] = {{ITEM_SMALL_GOLD, 0, 50},
                  {ITEM_BIG_GOLD, 50, 250},
                  {ITEM_COMMON_WEAPON, 1, 9},
                  {ITEM_RARE_WEAPON, 10, 15},
                  {ITEM_EQUIPMENT, 0, 20}};
    Rng rng = {1};
    for (int i = 0; i < COUNT_OF(ranges); i++) {
        int counts[256] = {0};
        for (int roll = 0; roll < 10000; roll++)
            counts[item_roll_classic(ranges[i].kind, &rng).stat]++;
        for (int stat = 0; stat < COUNT_OF(counts); stat++)
            assert_int_equal(counts[stat] > 0,
                             stat >= ranges[i].lowest && stat <= ranges[i].highest);
    }
}

TEST(the_ending_lists_gold_then_the_bag) {
    static const char *const ways_to_end[] = {"a", "d", "q"};
    for (int i = 0; i < COUNT_OF(ways_to_end); i++) {
        Game *game = rooms("1X3 a0,0 h0,1 z0,2");
        game->world.hero.gold = 187;
        give(game, ITEM_COMMON_WEAPON, 4);
        give(game, ITEM_EQUIPMENT, 12);
        assert_picture(game, "-----\n"
                             "|>@<|\n"
                             "-----\n");
        press(game, ways_to_end[i]);
        assert_int_equal(game->world.state, i < 2 ? STATE_WON : STATE_QUIT);
        assert_string_equal(game_view(game)->ending,
                            "Gold: 187\ncommon weapon (attack 4)\nequipment (defence 12)\n");
    }
}

TEST(a_doorway_shows_its_room_and_a_hallway_two_steps) {
    Game *game = rooms("1X2 de0 h0,1\n1X4 dw0 A0,3");
    assert_known(game, "----\n"
                       "|.@+\n"
                       "----\n");
    press(game, "d");
    assert_notification(game, "Hero opened a door");
    assert_known(game, "----  \n"
                       "|..@##\n"
                       "----  \n");
    while (game_view(game)->monsters.count == 0) {
        assert_null(strchr(picture_of(game, false), 'A'));
        assert_true(game->world.turn < 20);
        press(game, "d");
    }
    assert_notification(game, "Hero opened a door");
    assert_non_null(strstr(picture_of(game, false), "#@...A|"));
}

TEST(an_items_stat_is_secret_until_it_is_picked_up) {
    Game *game = rooms("1X2 h0,0 W0,1");
    assert_int_equal(view_item(game_view(game), point_step(game->world.hero.at, EAST)).stat, 0);
    press(game, "d");
    assert_between(game_view(game)->hero.bag[0].stat, 10, 15);
}

TEST(a_round_is_foreseen_from_the_view) {
    Game *game = rooms("3X3 T1,1 h2,0");
    press(game, ".");
    Point round[ROUND_MAX_CELLS];
    const View *view = game_view(game);
    assert_int_equal(view_patrol_round(view, &view->monsters.items[0], round), 4);
    for (int step = 0; step < 4; step++) {
        press(game, ".");
        assert_true(point_equal(monster(game, 0)->at, round[step]));
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_hero_starts_as_the_rules_say),
        cmocka_unit_test(monsters_have_their_own_stats),
        cmocka_unit_test(patrols_repeat_their_rounds),
        cmocka_unit_test(a_blocked_step_is_spent),
        cmocka_unit_test(monsters_move_in_file_order_and_never_start_a_fight),
        cmocka_unit_test(a_bat_goes_each_way_evenly),
        cmocka_unit_test(a_bump_a_wait_and_a_potion_are_turns_but_other_keys_are_not),
        cmocka_unit_test(a_potion_is_spent_even_at_full_health),
        cmocka_unit_test(a_roll_above_the_speed_lands),
        cmocka_unit_test(the_die_is_fair),
        cmocka_unit_test(a_kill_moves_the_hero_and_a_survivor_walks_on),
        cmocka_unit_test(an_aquator_takes_attack_but_never_the_last),
        cmocka_unit_test(a_hero_below_1_health_dies),
        cmocka_unit_test(a_sixth_thing_breaks_but_gold_is_always_taken),
        cmocka_unit_test(items_roll_over_their_whole_range),
        cmocka_unit_test(the_ending_lists_gold_then_the_bag),
        cmocka_unit_test(a_doorway_shows_its_room_and_a_hallway_two_steps),
        cmocka_unit_test(an_items_stat_is_secret_until_it_is_picked_up),
        cmocka_unit_test(a_round_is_foreseen_from_the_view),
    };
    return cmocka_run_group_tests(tests, NULL, scenario_free);
}
