/* What the window is told of a game agrees with what its rules do. */
#include "engine/content/odds.h"
#include "engine/rules/melee.h"
#include "support/scenario.h"

TEST(giving_up_food_and_forecasts_are_on_offer_where_the_rules_have_them) {
    for (Mode mode = 0; mode < MODE_COUNT; mode++) {
        Game *game = game_create((GameSetup){.mode = mode});
        const View *view = game_view(game);
        int food = view->hero.food;
        press(game, ".");
        assert_int_equal(view_has_food(view), view->hero.food < food);
        Preview of_empty_slot = game_preview(game, (Command){.kind = COMMAND_DROP});
        assert_int_equal(view_has(view)->forecasts, of_empty_slot.refusal != NULL);
        press(game, "x");
        assert_int_equal(view_has(view)->giving_up, view->state == STATE_DEAD);
        game_destroy(game);
    }
}

TEST(the_odds_are_certain_just_when_the_rules_roll_nothing) {
    static const Mood moods[] = {MOOD_ASLEEP, MOOD_CALM, MOOD_HUNTING};
    Game *game = expedition("@Z.<\n");
    ViewMonster shown = game_view(game)->monsters.items[0];
    assert_true(shown.hit_percent < 100);
    for (int i = 0; i < COUNT_OF(moods); i++)
        for (Direction facing = NORTH; facing < DIRECTION_COUNT; facing++) {
            shown.mood = monster(game, 0)->mood = moods[i];
            shown.facing = monster(game, 0)->facing = facing;
            assert_int_equal(odds_to_hit(game_view(game), &shown),
                             melee_is_gamble(&game->world, EAST) ? shown.hit_percent : 100);
        }
}

TEST(rooms_has_no_flanks) {
    ViewMonster turned_away = {.at = {1, 0}, .facing = EAST, .hit_percent = 60};
    assert_int_equal(odds_to_hit(&(View){.mode = MODE_ROOMS}, &turned_away), 60);
}

TEST(the_preview_of_a_drop_has_the_hero_that_it_leaves) {
    Game *game = expedition("@.<\n");
    give(game, ITEM_MAIL, 2);
    Command drop = {.kind = COMMAND_DROP};
    assert_int_equal(game_preview(game, drop).hero.bag_count, 0);
    assert_int_equal(game->world.hero.bag_count, 1);
    assert_int_equal(grid_get(&game->world.grid, game->world.hero.at).item, ITEM_NONE);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(giving_up_food_and_forecasts_are_on_offer_where_the_rules_have_them),
        cmocka_unit_test(the_odds_are_certain_just_when_the_rules_roll_nothing),
        cmocka_unit_test(rooms_has_no_flanks),
        cmocka_unit_test(the_preview_of_a_drop_has_the_hero_that_it_leaves),
    };
    return cmocka_run_group_tests(tests, NULL, scenario_free);
}
