#include "support/scenario.h"

#define DAMAGE_OF(terrain) (terrain_info(terrain)->damage)

TEST(spikes_hurt_once) {
    Game *game = expedition("@^.\n");
    assert_forecast(game, 0, 0, 0, DAMAGE_OF(TERRAIN_SPIKES), 0);
    press(game, "dd");
    assert_picture(game, ".'@\n");
    assert_int_equal(health_lost(game), DAMAGE_OF(TERRAIN_SPIKES));
}

TEST(a_monster_walks_round_spikes_but_can_be_made_to_charge_them) {
    Game *game = expedition("R^.@\n"
                            "....\n");
    press(game, ".");
    assert_picture(game, ".^.@\n"
                         "R...\n");
    game = expedition("M^.@\n"
                      "....\n");
    press(game, "s");
    assert_picture(game, ".'.M\n"
                         "...@\n");
    assert_int_equal(monster(game, 0)->health,
                     monster(game, 0)->max_health - DAMAGE_OF(TERRAIN_SPIKES));
}

TEST(water_costs_the_hero_food_and_a_monster_its_move) {
    Game *game = expedition("R~...~@\n");
    int food = game->world.hero.food;
    press(game, "a");
    assert_int_equal(game->world.hero.food, food - 1 - terrain_info(TERRAIN_WATER)->extra_food);
    press(game, ".");
    assert_picture(game, ".R...@.\n");
}

TEST(crumbling_floor_falls_behind_the_hero) {
    Game *game = expedition("@::.<\n");
    press(game, "ddd");
    assert_picture(game, ".__@<\n");
}

TEST(crumbling_floor_holds_when_it_is_the_only_way_back) {
    Game *game = expedition("<@:*\n");
    press(game, "dd");
    assert_picture(game, "<.:@\n");
    press(game, "aa");
    assert_picture(game, "<@_.\n");
}

TEST(reeds_and_closed_doors_block_sight) {
    assert_known(expedition("Z.\".@.+.Z\n"), "\".@.+\n");
}

TEST(fire_spreads_a_cell_a_turn_and_leaves_ash) {
    Game *game = expedition("&,\";.@\n");
    press(game, ".");
    assert_picture(game, "&&\";.@\n");
    press(game, "..");
    assert_picture(game, "`&&&.@\n");
    press(game, "...");
    assert_picture(game, "````.@\n");
}

TEST(new_flames_show_for_a_turn_before_they_burn) {
    Game *game = expedition("&,@\n");
    press(game, "a");
    assert_forecast(game, 0, DAMAGE_OF(TERRAIN_FIRE), 0, 0, DAMAGE_OF(TERRAIN_FIRE));
    assert_int_equal(health_lost(game), 0);
    game->world.hero.health = 1;
    press(game, ".");
    assert_string_equal(game->world.cause, "fire");
}

TEST(web_takes_a_step_to_tear_for_hero_and_monster) {
    Game *game = expedition("R;.....;@\n");
    rouse(game, 0);
    press(game, "aa");
    assert_notification(game, "You tear free of the web");
    assert_picture(game, ".R.....@.\n");
}

TEST(a_key_opens_one_locked_door) {
    Game *game = expedition("@k==\n");
    press(game, "dddd");
    assert_picture(game, "..@=\n");
    assert_int_equal(game->world.hero.keys, 0);
}

TEST(a_spring_waits_until_it_is_needed) {
    Game *game = expedition("@{.\n");
    press(game, "dd");
    assert_picture(game, ".{@\n");
    game->world.hero.health = 1;
    game->world.hero.rust = 2;
    press(game, "aa");
    assert_picture(game, "@}.\n");
    assert_int_equal(game->world.hero.health, 1 + SPRING_HEALING);
    assert_int_equal(game->world.hero.rust, 0);
}

TEST(a_shrine_sells_once_for_gold) {
    Game *game = expedition("@$\n");
    ItemKind ware = cell_item(grid_get(&game->world.grid, (Point){1, 0})).kind;
    game->world.hero.gold = item_info(ware)->price - 1;
    give(game, ITEM_COMMON_WEAPON, 1);
    press(game, "d");
    assert_int_equal(count_events(game, EVENT_OFFER), 1);
    game_step(game, (Command){.kind = COMMAND_DROP});
    assert_notification(game, "You have too little gold for that");
    game->world.hero.gold += 3;
    press(game, "ada");
    assert_true(hero_has(&game->world.hero, ware));
    assert_int_equal(game->world.hero.gold, 2);
    assert_picture(game, "@'\n");
}

TEST(sealed_stairs_open_when_the_guardian_falls) {
    Game *game = expedition("@G.X\n");
    monster(game, 0)->health = 1;
    pose(game, 0, NORTH, 1);
    press(game, "d");
    assert_notification(game, "You kill the gatewarden. The stairs grind open");
    assert_known(game, "@..<\n");
}

TEST(crumbling_floor_holds_before_a_long_dead_end) {
    Game *game = expedition("<@:....................\n");
    press(game, "dd");
    assert_picture(game, "<.:@...................\n");
}

TEST(crumbling_floor_holds_between_the_hero_and_a_guardian) {
    Game *game = expedition("G.....@:.X\n");
    press(game, "dd");
    assert_picture(game, "G......:@X\n");
}

TEST(crumbling_floor_holds_where_a_vault_must_land_again) {
    Game *game = deep(HERO_ACROBAT, "<@:_.\n");
    press(game, "dvd");
    assert_picture(game, "<.:_@\n");
    press(game, "vaa");
    assert_picture(game, "<@__.\n");
}

TEST(crumbling_floor_falls_where_there_is_a_way_round) {
    Game *game = expedition("@:.\n"
                            "...\n");
    press(game, "dd");
    assert_picture(game, "._@\n"
                         "...\n");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(spikes_hurt_once),
        cmocka_unit_test(a_monster_walks_round_spikes_but_can_be_made_to_charge_them),
        cmocka_unit_test(water_costs_the_hero_food_and_a_monster_its_move),
        cmocka_unit_test(crumbling_floor_falls_behind_the_hero),
        cmocka_unit_test(crumbling_floor_holds_when_it_is_the_only_way_back),
        cmocka_unit_test(reeds_and_closed_doors_block_sight),
        cmocka_unit_test(fire_spreads_a_cell_a_turn_and_leaves_ash),
        cmocka_unit_test(new_flames_show_for_a_turn_before_they_burn),
        cmocka_unit_test(web_takes_a_step_to_tear_for_hero_and_monster),
        cmocka_unit_test(a_key_opens_one_locked_door),
        cmocka_unit_test(a_spring_waits_until_it_is_needed),
        cmocka_unit_test(a_shrine_sells_once_for_gold),
        cmocka_unit_test(sealed_stairs_open_when_the_guardian_falls),
        cmocka_unit_test(crumbling_floor_holds_before_a_long_dead_end),
        cmocka_unit_test(crumbling_floor_holds_between_the_hero_and_a_guardian),
        cmocka_unit_test(crumbling_floor_holds_where_a_vault_must_land_again),
        cmocka_unit_test(crumbling_floor_falls_where_there_is_a_way_round),
    };
    return cmocka_run_group_tests(tests, NULL, scenario_free);
}
