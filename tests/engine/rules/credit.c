/* What the hero brings about is told, and counted as theirs; and it plays as it did in 1.0. */
#include "engine/describe.h"
#include "support/scenario.h"

#include <string.h>

static void assert_told(const Game *game, const char *words) {
    if (!strstr(game_view(game)->notification, words))
        fail_msg("\"%s\" lacks \"%s\"", game_view(game)->notification, words);
}

static Game *with_tool(const char *rows, ItemKind tool) {
    Game *game = expedition(rows);
    pose(game, 0, NORTH, 9);
    give(game, tool, 1);
    return game;
}

static void assert_heros_kill(const Game *game) {
    assert_int_equal(game->world.hero.kills, 1);
    assert_told(game, "You kill the");
}

TEST(a_shove_into_a_pit_is_the_heros_kill) {
    Game *game = with_tool("@T_\n", ITEM_HAMMER);
    press(game, "d");
    assert_heros_kill(game);
    game = with_tool("@T._\n", ITEM_CONCH);
    use(game, NORTH);
    assert_heros_kill(game);
}

TEST(so_is_one_by_caltrops_but_the_leech_tooth_gives_nothing_for_it) {
    Game *game = with_tool("@.B\n", ITEM_CALTROPS);
    monster(game, 0)->kind = MONSTER_RAT;
    monster(game, 0)->carries = (Item){ITEM_KEY, 0};
    game->world.hero.health--;
    give(game, ITEM_LEECH_TOOTH, 0);
    use(game, EAST);
    assert_heros_kill(game);
    assert_int_equal(health_lost(game), 1);
    assert_non_null(strstr(describe_item(MODE_EXPEDITION, game->world.hero.bag[0]).text,
                           "When your own blow or blast kills"));
}

TEST(so_is_one_by_the_heros_fire_as_far_as_it_spreads) {
    Game *game = with_tool("@....,,R\n", ITEM_FIRE_FLASK);
    grid_cell(&game->world.grid, monster(game, 0)->at)->terrain = TERRAIN_OIL;
    monster(game, 0)->health = 1;
    use(game, EAST);
    press(game, "..");
    assert_heros_kill(game);
}

TEST(so_is_one_by_thorns) {
    Game *game = with_tool("@B\n", ITEM_THORN_COAT);
    monster(game, 0)->stunned = 0;
    rouse(game, 0);
    press(game, ".");
    assert_heros_kill(game);
}

TEST(one_by_another_fire_is_not) {
    Game *game = expedition("@..&R\n");
    grid_cell(&game->world.grid, monster(game, 0)->at)->terrain = TERRAIN_OIL;
    monster(game, 0)->health = 1;
    pose(game, 0, NORTH, 9);
    press(game, "..");
    assert_told(game, "The rat dies");
    assert_int_equal(game->world.hero.kills, 0);
}

TEST(a_spring_says_what_it_was_spent_on) {
    Game *game = expedition("@{\n");
    game->world.hero.rust = 2;
    press(game, "d");
    assert_notification(game, "The rust comes off: +2 attack. The spring runs dry");
}

TEST(the_stairs_keep_what_their_turn_had_to_tell) {
    Game *game = with_tool("@<\n.B\n", ITEM_FLAIL);
    game->source = SOURCE_GENERATED;
    game->world.is_last_floor = false;
    game->world.hero.rust = 1;
    monster(game, 0)->health = 1;
    press(game, "d");
    assert_notification(
        game, "You kill the bat. Floor 2: The Pillared Landing. The rust comes off: +1 attack");
}

TEST(stairs_with_one_food_starve_the_hero_and_the_forecast_says_so) {
    Game *game = expedition("@.<\n");
    game->source = SOURCE_GENERATED;
    game->world.is_last_floor = false;
    game->world.hero.food = 2;
    press(game, "d");
    assert_true(game_view(game)->forecast[EAST].fatal);
    press(game, "d");
    assert_string_equal(game_view(game)->cause, "starvation");
}

TEST(an_effect_is_described_from_its_row) {
    assert_string_equal(describe_item(MODE_EXPEDITION, (Item){ITEM_THORN_COAT, 0}).text,
                        "When a monster on the next cell hits you, that monster takes 3 damage.");
    assert_string_equal(
        describe_item(MODE_EXPEDITION, (Item){ITEM_BOOTS, 0}).text,
        "When a bed of spikes would hurt you, it does not. When web would hold you, it does not.");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_shove_into_a_pit_is_the_heros_kill),
        cmocka_unit_test(so_is_one_by_caltrops_but_the_leech_tooth_gives_nothing_for_it),
        cmocka_unit_test(so_is_one_by_the_heros_fire_as_far_as_it_spreads),
        cmocka_unit_test(so_is_one_by_thorns),
        cmocka_unit_test(one_by_another_fire_is_not),
        cmocka_unit_test(a_spring_says_what_it_was_spent_on),
        cmocka_unit_test(the_stairs_keep_what_their_turn_had_to_tell),
        cmocka_unit_test(stairs_with_one_food_starve_the_hero_and_the_forecast_says_so),
        cmocka_unit_test(an_effect_is_described_from_its_row),
    };
    return cmocka_run_group_tests(tests, NULL, scenario_free);
}
