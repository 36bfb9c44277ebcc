/* The Deep Well's own weapons, armour and charms. */
#include "support/scenario.h"

static Game *carrying(ItemKind item, MonsterKind kind, const char *rows) {
    Game *game = meet(HERO_WRESTLER, kind, rows);
    give(game, item, 0);
    return game;
}

/* With a sturdy troll's back to the hero, on the next cell to the east. */
static Game *behind_troll(ItemKind item, const char *rows) {
    Game *game = carrying(item, MONSTER_TROLL, rows);
    add_dummy(game, MONSTER_TROLL, point_step(game->world.hero.at, EAST), EAST);
    return game;
}

static int blow_of(const Game *game) {
    return game_view(game)->attack;
}

TEST(a_staff_hits_beyond_and_behind) {
    Game *game = behind_troll(ITEM_STAFF, ".@..\n"
                                          "....\n");
    add_dummy(game, MONSTER_TROLL, (Point){0, 0}, EAST);
    add_dummy(game, MONSTER_TROLL, (Point){3, 0}, EAST);
    add_dummy(game, MONSTER_TROLL, (Point){1, 1}, EAST);
    press(game, "d");
    for (int i = 0; i < 3; i++)
        assert_int_equal(wounds_of(game, i), blow_of(game));
    assert_int_equal(wounds_of(game, 3), 0);
}

TEST(a_trident_does_more_to_what_stands_in_water) {
    Game *game = behind_troll(ITEM_TRIDENT, "@.\n");
    press(game, "d");
    assert_int_equal(wounds_of(game, 0), blow_of(game));
    lay(game, EAST, TERRAIN_WATER);
    press(game, "d");
    assert_int_equal(wounds_of(game, 0), 2 * blow_of(game) + STRENGTH_OF(ITEM_TRIDENT));
}

TEST(a_brand_lights_the_cell_that_it_strikes) {
    Game *game = behind_troll(ITEM_BRAND, "@.\n");
    press(game, "d");
    assert_int_equal(wounds_of(game, 0), blow_of(game) + terrain_info(TERRAIN_FIRE)->damage);
}

TEST(a_cudgel_stuns_but_cannot_keep_a_monster_stunned) {
    Game *game = behind_troll(ITEM_CUDGEL, "@.\n");
    press(game, "d");
    assert_int_equal(shown(game), INTENT_STUNNED);
    for (int blow = 1; blow < STRENGTH_OF(ITEM_CUDGEL); blow++)
        press(game, "d");
    assert_int_not_equal(shown(game), INTENT_STUNNED);
}

TEST(a_cleaver_finishes_what_it_leaves_failing) {
    for (int spare = 0; spare <= 1; spare++) {
        Game *game = behind_troll(ITEM_CLEAVER, "@.\n");
        monster(game, 0)->health = blow_of(game) + FAILING_HEALTH + spare;
        press(game, "d");
        assert_picture(game, spare ? "@T\n" : "@.\n");
    }
}

TEST(a_turtle_shell_guards_a_hero_who_waits_beside_a_monster) {
    Game *game = carrying(ITEM_TURTLE_SHELL, MONSTER_RAT, "@J\n");
    monster(game, 0)->intent.damage = STRENGTH_OF(ITEM_TURTLE_SHELL) + 1;
    press(game, ".");
    assert_int_equal(health_lost(game), 1);
}

TEST(a_quilt_caps_a_blow) {
    Game *game = carrying(ITEM_QUILT, MONSTER_RAT, "@J\n");
    monster(game, 0)->intent.damage = 2 * STRENGTH_OF(ITEM_QUILT);
    press(game, ".");
    assert_int_equal(health_lost(game), STRENGTH_OF(ITEM_QUILT));
}

TEST(iron_sandals_hold_against_a_shove_a_hook_and_a_swap) {
    static const MonsterKind movers[] = {MONSTER_PORTER, MONSTER_HOIST, MONSTER_MONKEY};
    for (int i = 0; i < COUNT_OF(movers); i++) {
        for (int shod = 0; shod <= 1; shod++) {
            Game *game = carrying(shod ? ITEM_IRON_SANDALS : ITEM_PURSE, movers[i], "J..@..\n");
            press(game, "...");
            assert_int_equal(game->world.hero.at.x == 3, shod);
        }
    }
}

TEST(iron_sandals_add_to_a_blow_from_behind) {
    int wounds[2];
    for (int shod = 0; shod <= 1; shod++) {
        Game *game = carrying(shod ? ITEM_IRON_SANDALS : ITEM_PURSE, MONSTER_TROLL, "@J\n");
        pose(game, 0, EAST, 9);
        press(game, "d");
        wounds[shod] = wounds_of(game, 0);
    }
    assert_int_equal(wounds[1] - wounds[0], item_info(ITEM_IRON_SANDALS)->effects[1].strength);
}

TEST(an_eel_skin_guards_in_water_and_eases_swimming) {
    Game *game = carrying(ITEM_EEL_SKIN, MONSTER_RAT, "@w\n");
    int food = game->world.hero.food;
    press(game, "d");
    assert_int_equal(game->world.hero.guard, STRENGTH_OF(ITEM_EEL_SKIN));
    assert_int_equal(food - game->world.hero.food,
                     1 + item_info(ITEM_EEL_SKIN)->effects[1].strength);
}

TEST(ankle_bells_make_the_move_cheaper) {
    Game *game = behind_troll(ITEM_ANKLE_BELLS, ".@.\n");
    int food = game->world.hero.food;
    press(game, "vd");
    assert_int_equal(food - game->world.hero.food, STRENGTH_OF(ITEM_ANKLE_BELLS));
    assert_true(STRENGTH_OF(ITEM_ANKLE_BELLS) < hero_info(HERO_WRESTLER)->food);
}

TEST(spurs_hurt_the_monster_that_the_move_is_used_on) {
    Game *game = behind_troll(ITEM_SPURS, ".@.\n");
    press(game, "vd");
    assert_int_equal(wounds_of(game, 0), hero_info(HERO_WRESTLER)->power + STRENGTH_OF(ITEM_SPURS));
}

TEST(a_purse_gains_only_by_a_monster_that_carries_something) {
    for (int laden = 0; laden <= 1; laden++) {
        Game *game = behind_troll(ITEM_PURSE, "@.\n");
        monster(game, 0)->health = 1;
        monster(game, 0)->carries = laden ? (Item){ITEM_KEY, 0} : (Item){0};
        press(game, "d");
        assert_int_equal(game->world.hero.gold, laden * STRENGTH_OF(ITEM_PURSE));
    }
}

TEST(chillies_add_to_a_blow_that_one_monster_lands_on_another) {
    Game *game = carrying(ITEM_CHILLIES, MONSTER_SENTINEL,
                          "J.@\n"
                          "...\n");
    add_dummy(game, MONSTER_TROLL, (Point){1, 0}, EAST);
    press(game, ".");
    assert_int_equal(wounds_of(game, 1), ATTACK_OF(MONSTER_SENTINEL) + STRENGTH_OF(ITEM_CHILLIES));
}

TEST(at_the_stairs_tulsi_heals_and_a_satchel_overfills_tools) {
    Game *game = arrive((GameSetup){.hero = HERO_MASON}, (FloorPlace){.depth = 1});
    Hero *hero = &game->world.hero;
    give(game, ITEM_TULSI, 0);
    give(game, ITEM_SATCHEL, 0);
    hero->health = 1;
    take_stairs(game, 0);
    assert_int_equal(hero->health, 1 + STRENGTH_OF(ITEM_TULSI));
    assert_int_equal(hero->bag[0].stat,
                     item_info(hero->bag[0].kind)->refill + STRENGTH_OF(ITEM_SATCHEL));
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_staff_hits_beyond_and_behind),
        cmocka_unit_test(a_trident_does_more_to_what_stands_in_water),
        cmocka_unit_test(a_brand_lights_the_cell_that_it_strikes),
        cmocka_unit_test(a_cudgel_stuns_but_cannot_keep_a_monster_stunned),
        cmocka_unit_test(a_cleaver_finishes_what_it_leaves_failing),
        cmocka_unit_test(a_turtle_shell_guards_a_hero_who_waits_beside_a_monster),
        cmocka_unit_test(a_quilt_caps_a_blow),
        cmocka_unit_test(iron_sandals_hold_against_a_shove_a_hook_and_a_swap),
        cmocka_unit_test(iron_sandals_add_to_a_blow_from_behind),
        cmocka_unit_test(an_eel_skin_guards_in_water_and_eases_swimming),
        cmocka_unit_test(ankle_bells_make_the_move_cheaper),
        cmocka_unit_test(spurs_hurt_the_monster_that_the_move_is_used_on),
        cmocka_unit_test(a_purse_gains_only_by_a_monster_that_carries_something),
        cmocka_unit_test(chillies_add_to_a_blow_that_one_monster_lands_on_another),
        cmocka_unit_test(at_the_stairs_tulsi_heals_and_a_satchel_overfills_tools),
    };
    return cmocka_run_group_tests(tests, NULL, scenario_free);
}
