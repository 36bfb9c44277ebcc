/* Each vow, beside the same scene without it. */
#include "engine/rules/altars.h"
#include "engine/rules/bodies.h"
#include "support/scenario.h"

static Game *drawn(Vow vow, int kept, const char *rows) {
    Game *game = meet(HERO_WRESTLER, MONSTER_RAT, rows);
    game->world.rules.vows = kept << vow;
    return game;
}

static Game *generated(Vow vow, int kept, uint64_t seed, FloorPlace place) {
    return arrive((GameSetup){.seed = seed, .vows = kept << vow}, place);
}

static Game *at_the_top(Vow vow, int kept) {
    return generated(vow, kept, 1, (FloorPlace){.depth = 1});
}

static int count_elites(const Game *game, bool guardians) {
    int elites = 0;
    for (int i = 0; i < game->world.monsters.count; i++)
        elites += monster(game, i)->trait != TRAIT_NONE &&
                  monster_info(monster(game, i)->kind)->guardian == guardians;
    return elites;
}

TEST(rivals_adds_an_elite_to_every_floor_that_has_more_than_a_guardian) {
    for (int i = 0; i < 10 * deep_well.floor_count; i++) {
        const FloorPlan *plan = &deep_well.floors[i % deep_well.floor_count];
        for (int kept = 0; kept <= 1; kept++)
            assert_int_equal(
                count_elites(generated(VOW_RIVALS, kept, (uint64_t)i, plan->place), false),
                kept && plan->region->role_count > 0);
    }
}

TEST(thrift_closes_a_market_after_one_purchase) {
    for (int kept = 0; kept <= 1; kept++) {
        Game *game = drawn(VOW_THRIFT, kept, "@..\n");
        int potions = game->world.hero.potions;
        game->world.hero.gold = 1000;
        for (int x = 1; x <= 2; x++)
            put(game, (Point){x, 0}, TERRAIN_SHRINE, (Item){ITEM_POTION, 0});
        press(game, "dd");
        assert_int_equal(game->world.hero.potions - potions, kept ? 1 : 2);
    }
}

TEST(thrift_leaves_the_market_no_potion) {
    for (int kept = 0; kept <= 1; kept++) {
        const Grid *grid =
            &generated(VOW_THRIFT, kept, 1, (FloorPlace){3, 0, FEATURE_MARKET})->world.grid;
        int potions = 0;
        for (int i = 0; i < grid->width * grid->height; i++)
            potions +=
                grid->cells[i].terrain == TERRAIN_SHRINE && grid->cells[i].item == ITEM_POTION;
        assert_int_equal(potions, !kept);
    }
}

TEST(toll_takes_food_for_each_monster_left_alive_but_never_the_last) {
    for (int kept = 0; kept <= 1; kept++) {
        Game *game = at_the_top(VOW_TOLL, kept);
        int food = game->world.hero.food;
        int alive = game->world.monsters.count - 1;
        monster_remove(&game->world, monster(game, 0));
        take_stairs(game, 0);
        assert_int_equal(food - game->world.hero.food,
                         1 + kept * alive * vow_table[VOW_TOLL].number);
        game->world.hero.food = 3;
        take_stairs(game, 0);
        assert_int_equal(game->world.hero.food, kept ? 1 : 2);
    }
}

TEST(wear_gives_back_a_little_to_the_first_tool_only) {
    for (int kept = 0; kept <= 1; kept++) {
        Game *game = at_the_top(VOW_WEAR, kept);
        Item *bag = game->world.hero.bag;
        bag[0] = (Item){ITEM_SLING, 0};
        give(game, ITEM_NET, 0);
        take_stairs(game, 0);
        assert_int_equal(bag[0].stat,
                         kept ? vow_table[VOW_WEAR].number : item_info(ITEM_SLING)->refill);
        assert_int_equal(bag[1].stat, kept ? 0 : item_info(ITEM_NET)->refill);
    }
}

static void kill_next(Game *game, const char *keys) {
    monster(game, 0)->health = 1;
    pose(game, 0, EAST, 1);
    press(game, keys);
    assert_int_equal(monster(game, 0)->health, 0);
}

TEST(vengeance_emboldens_those_within_three_steps_of_a_death) {
    for (int kept = 0; kept <= 1; kept++) {
        Game *game = drawn(VOW_VENGEANCE, kept, "@J..JJ\n");
        kill_next(game, "d");
        assert_int_equal(monster(game, 1)->attack,
                         ATTACK_OF(MONSTER_RAT) + kept * vow_table[VOW_VENGEANCE].number);
        assert_int_equal(monster(game, 2)->attack, ATTACK_OF(MONSTER_RAT));
    }
}

TEST(humility_makes_an_altar_replace_a_blessing_sooner) {
    for (int kept = 0; kept <= 1; kept++) {
        Game *game = drawn(VOW_HUMILITY, kept, "@.\n");
        Rng rng = {1};
        for (int altar = 0; altar <= MOST_BLESSINGS; altar++) {
            lay(game, EAST, TERRAIN_ALTAR);
            altar_stock(&game->world, &rng);
            press(game, "da");
        }
        assert_int_equal(game->world.hero.blessing_count,
                         kept ? vow_table[VOW_HUMILITY].number : MOST_BLESSINGS);
    }
}

TEST(burden_fills_a_slot_for_good) {
    assert_false(hero_has(&at_the_top(VOW_BURDEN, 0)->world.hero, ITEM_VOW_STONE));
    Game *game = at_the_top(VOW_BURDEN, 1);
    assert_int_equal(hero_move_cost(&game->world.hero), hero_info(game->world.hero.kind)->food + 1);
    game_step(game,
              (Command){COMMAND_DROP, .slot = hero_slot_of(&game->world.hero, ITEM_VOW_STONE)});
    assert_notification(game, "You have sworn to carry it");
}

TEST(scars_lowers_full_health_with_each_potion_but_never_below_what_the_hero_had) {
    for (int kept = 0; kept <= 1; kept++) {
        Game *game = drawn(VOW_SCARS, kept, "@\n");
        Hero *hero = &game->world.hero;
        int full = hero->max_health - kept * vow_table[VOW_SCARS].number;
        hero->potions = 2;
        hero->health = 1;
        press(game, "p");
        assert_int_equal(hero->health, full);
        assert_int_equal(hero->max_health, full);
        hero->health--;
        press(game, "p");
        assert_int_equal(hero->health, full - kept);
    }
}

TEST(wrath_gives_a_guardian_half_as_much_health_again) {
    FloorPlace source = {.depth = 13};
    assert_int_equal(monster(generated(VOW_WRATH, 1, 1, source), 0)->max_health,
                     monster(generated(VOW_WRATH, 0, 1, source), 0)->max_health * 3 / 2);
}

TEST(wrath_gives_every_guardian_a_trait) {
    for (int i = 0; i < deep_well.floor_count; i++)
        for (int kept = 0; kept <= 1; kept++)
            assert_int_equal(
                count_elites(generated(VOW_WRATH, kept, 1, deep_well.floors[i].place), true),
                kept && deep_well.floors[i].guarded);
}

static int ration_left_by(const char *keys, int kept) {
    Game *game = drawn(VOW_WASTE, kept, ".@J\n");
    monster(game, 0)->carries = (Item){ITEM_RATION, 30};
    kill_next(game, keys);
    return cell_item(grid_get(&game->world.grid, monster(game, 0)->at)).stat;
}

TEST(waste_spoils_a_ration_unless_the_heros_blow_kills_its_bearer) {
    for (int kept = 0; kept <= 1; kept++) {
        assert_int_equal(ration_left_by("d", kept), 30);
        assert_int_equal(ration_left_by("vd", kept), 30 - kept * vow_table[VOW_WASTE].number);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(rivals_adds_an_elite_to_every_floor_that_has_more_than_a_guardian),
        cmocka_unit_test(thrift_closes_a_market_after_one_purchase),
        cmocka_unit_test(thrift_leaves_the_market_no_potion),
        cmocka_unit_test(toll_takes_food_for_each_monster_left_alive_but_never_the_last),
        cmocka_unit_test(wear_gives_back_a_little_to_the_first_tool_only),
        cmocka_unit_test(vengeance_emboldens_those_within_three_steps_of_a_death),
        cmocka_unit_test(humility_makes_an_altar_replace_a_blessing_sooner),
        cmocka_unit_test(burden_fills_a_slot_for_good),
        cmocka_unit_test(
            scars_lowers_full_health_with_each_potion_but_never_below_what_the_hero_had),
        cmocka_unit_test(wrath_gives_a_guardian_half_as_much_health_again),
        cmocka_unit_test(wrath_gives_every_guardian_a_trait),
        cmocka_unit_test(waste_spoils_a_ration_unless_the_heros_blow_kills_its_bearer),
    };
    return cmocka_run_group_tests(tests, NULL, scenario_free);
}
