/* Stalls, the priest, and the labelled stairs that lead to them. */
#include "engine/describe.h"
#include "engine/rules/market.h"
#include "support/scenario.h"

#include <string.h>

static Game *at_stall(ItemKind ware, int gold) {
    Game *game = meet(HERO_WRESTLER, MONSTER_RAT, "@.\n");
    game->world.hero.gold = gold;
    put(game, (Point){1, 0}, TERRAIN_SHRINE, (Item){ware, 0});
    return game;
}

TEST(a_salve_heals_at_once_and_is_not_sold_to_the_unhurt) {
    int price = item_info(ITEM_SALVE)->price;
    Game *game = at_stall(ITEM_SALVE, price);
    press(game, "da");
    assert_int_equal(game->world.hero.gold, price);
    game->world.hero.health = 1;
    press(game, "d");
    assert_int_equal(game->world.hero.health, 1 + POWER_OF(ITEM_SALVE));
    assert_int_equal(game->world.hero.gold, 0);
}

TEST(a_whetstone_betters_the_weapon_in_hand_and_is_not_sold_to_the_unarmed) {
    int price = item_info(ITEM_WHETSTONE)->price;
    Game *game = at_stall(ITEM_WHETSTONE, price);
    press(game, "da");
    assert_int_equal(game->world.hero.gold, price);
    give(game, ITEM_AXE, 1);
    give(game, ITEM_DAGGER, 1);
    press(game, "d");
    assert_int_equal(game->world.hero.bag[0].stat, 1 + POWER_OF(ITEM_WHETSTONE));
    assert_int_equal(game->world.hero.bag[1].stat, 1);
    assert_int_equal(game->world.hero.gold, 0);
}

TEST(nothing_can_be_dropped_on_a_ware_that_is_of_no_use) {
    Game *game = at_stall(ITEM_SALVE, 1000);
    give(game, ITEM_AXE, 1);
    press(game, "d");
    game_step(game, (Command){.kind = COMMAND_DROP});
    assert_notification(game, "Something is lying here");
}

TEST(no_monster_can_shove_the_hero_into_a_purchase) {
    Game *game = meet(HERO_WRESTLER, MONSTER_PORTER, "J@..\n");
    game->world.hero.gold = 1000;
    put(game, (Point){2, 0}, TERRAIN_SHRINE, (Item){ITEM_POTION, 0});
    press(game, ".");
    assert_int_equal(game->world.hero.at.x, 1);
    assert_int_equal(game->world.hero.gold, 1000);
}

static Game *before_priests(Then first, Then second) {
    Game *game = meet(HERO_WRESTLER, MONSTER_RAT, ".@.\n");
    bless(game, WHEN_DODGING, first, 1);
    bless(game, WHEN_SLAYING, second, 1);
    lay(game, WEST, TERRAIN_PRIEST);
    lay(game, EAST, TERRAIN_PRIEST);
    market_open(&game->world, &(Rng){1});
    press(game, ".");
    return game;
}

TEST(the_priest_exchanges_two_second_halves_for_gold_and_leaves) {
    Game *game = before_priests(THEN_GUARD, THEN_MIGHT);
    Hero *hero = &game->world.hero;
    assert_picture(game, "p@.\n"); /* the second has nothing else to offer */
    assert_non_null(strstr(describe_cell(game_view(game), (Point){0, 0}).text,
                           "into dodge → might and kill → guard."));
    hero->gold = game_view(game)->exchanges.items[0].price - 1;
    press(game, "ad");
    assert_picture(game, "p@.\n");
    hero->gold++;
    press(game, "ad");
    assert_picture(game, ".@.\n");
    assert_int_equal(hero->gold, 0);
    Blessing made[] = {blessing_of(WHEN_DODGING, THEN_MIGHT),
                       blessing_of(WHEN_SLAYING, THEN_GUARD)};
    assert_memory_equal(hero->blessings, made, sizeof made);
}

TEST(the_priest_offers_no_exchange_that_changes_nothing_or_makes_a_useless_pair) {
    assert_picture(before_priests(THEN_GUARD, THEN_GUARD), ".@.\n");
    assert_int_equal(blessing_of(WHEN_DODGING, THEN_RECHARGE).strength, 0);
    assert_picture(before_priests(THEN_GUARD, THEN_RECHARGE), ".@.\n");
}

TEST(the_priest_leaves_when_an_altar_changes_what_he_offered) {
    Game *game = before_priests(THEN_GUARD, THEN_MIGHT);
    ARRAY_PUSH(game->world.offers, (Offer){{2, 0}, blessing_of(WHEN_FED, THEN_RECHARGE), 1});
    lay(game, EAST, TERRAIN_ALTAR);
    press(game, "d");
    assert_int_equal(game_view(game)->exchanges.count, 0);
}

TEST(a_forks_two_stairs_differ_and_each_leads_to_what_its_label_says) {
    for (uint64_t seed = 0; seed < 40; seed++) {
        int taken = (int)(seed % 2);
        Game *game = arrive((GameSetup){.seed = seed}, (FloorPlace){.depth = 2});
        const Ways *ways = &game->world.ways;
        assert_int_equal(ways->count, 2);
        assert_int_not_equal(ways->items[0].feature, ways->items[1].feature);
        Way label = ways->items[taken];
        assert_non_null(strstr(describe_way(&label).title, feature_names[label.feature]));
        take_stairs(game, taken);
        assert_int_equal(game_view(game)->feature, label.feature);
        assert_int_equal(game_view(game)->offers.count > 0, label.feature == FEATURE_ALTAR);
    }
}

TEST(a_label_is_not_known_until_its_stairs_have_been_seen) {
    Game *game = arrive((GameSetup){0}, (FloorPlace){.depth = 4});
    assert_int_equal(game_view(game)->ways.count, 0);
    Point stairs = game->world.ways.items[0].at;
    game->view.cells[view_index(&game->view, stairs)] =
        (ViewCell){.terrain = TERRAIN_SEALED_STAIRS, .seen = SEEN_BEFORE};
    press(game, ".");
    assert_int_equal(game_view(game)->ways.count, 1);
    Description label = describe_cell(game_view(game), stairs);
    assert_non_null(strstr(label.title, theme_names[game->world.ways.items[0].theme]));
    assert_non_null(strstr(label.text, "guardian"));
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_salve_heals_at_once_and_is_not_sold_to_the_unhurt),
        cmocka_unit_test(a_whetstone_betters_the_weapon_in_hand_and_is_not_sold_to_the_unarmed),
        cmocka_unit_test(nothing_can_be_dropped_on_a_ware_that_is_of_no_use),
        cmocka_unit_test(no_monster_can_shove_the_hero_into_a_purchase),
        cmocka_unit_test(the_priest_exchanges_two_second_halves_for_gold_and_leaves),
        cmocka_unit_test(
            the_priest_offers_no_exchange_that_changes_nothing_or_makes_a_useless_pair),
        cmocka_unit_test(the_priest_leaves_when_an_altar_changes_what_he_offered),
        cmocka_unit_test(a_forks_two_stairs_differ_and_each_leads_to_what_its_label_says),
        cmocka_unit_test(a_label_is_not_known_until_its_stairs_have_been_seen),
    };
    return cmocka_run_group_tests(tests, NULL, scenario_free);
}
