/* Each floor of the tutorial does what its lesson says, for a player who follows it. */
#include "engine/game.h"
#include "engine/game_state.h"
#include "engine/levels/generate.h"
#include "support/check.h"

#include <string.h>

static Game *start_on(int depth) {
    Level level = generate_floor((GameSetup){.tutorial = true}, (FloorPlace){.depth = depth});
    assert_between((long)strlen(level.lesson), 1, 200);
    Game *game = game_create_on((GameSetup){.seed = 1}, &level);
    game->world.hero.attack =
        99; /* one blow that lands is enough, however the monsters are tuned */
    return game;
}

/* Steps are n, e, s and w; a full stop waits. */
static const View *walk(Game *game, const char *steps) {
    for (; *steps != '\0'; steps++) {
        char way[] = {*steps, '\0'};
        game_step(game, *steps == '.' ? (Command){.kind = COMMAND_WAIT}
                                      : command_move(patrol_direction(way, 0)));
    }
    return game_view(game);
}

static void finish_unhurt(Game *game, const char *steps) {
    const View *view = walk(game, steps);
    assert_int_equal(view->state, STATE_WON);
    assert_int_equal(view->hero.health, view->hero.max_health);
    game_destroy(game);
}

TEST(steps_cost_food_and_rations_give_it) {
    Game *game = start_on(1);
    int food = game_view(game)->hero.food;
    assert_int_equal(walk(game, "ess")->hero.food, food - 3);
    assert_true(walk(game, "e")->hero.food > food);
    finish_unhurt(game, "neeeeseeeeee");
}

TEST(the_rat_stumbles_past_a_sidestep) {
    Game *game = start_on(2);
    const View *view = walk(game, "eee");
    assert_true(intent_marks(&view->monsters.items[0].intent, view->hero.at));
    assert_int_equal(walk(game, "ns")->hero.kills, 1);
    finish_unhurt(game, "seeeeeeee");
}

TEST(each_zombie_is_passed_by_one_wait) {
    Game *game = start_on(3);
    assert_non_null(view_monster_at(walk(game, "eeee"), (Point){6, 2}));
    assert_non_null(view_monster_at(walk(game, ".eee"), (Point){9, 2}));
    finish_unhurt(game, ".eeee");
}

TEST(the_snake_is_a_gamble_from_the_front_and_a_meal_from_the_side) {
    Game *game = start_on(4);
    assert_true(walk(game, "eee")->forecast[EAST].damage > 0);
    assert_int_equal(walk(game, "n.sse")->forecast[NORTH].damage, 0);
    int food = walk(game, "n")->hero.food;
    assert_true(walk(game, "n")->hero.food > food);
    finish_unhurt(game, "eeeeeee");
}

TEST(the_sixth_thing_needs_a_swap_and_the_pickaxe_opens_a_short_cut) {
    Game *game = start_on(5);
    const Hero *hero = &walk(game, "eeeeeeeeee")->hero;
    assert_true(hero->bag_count == BAG_SLOTS && !hero_has(hero, ITEM_LOADED_DIE));
    game_step(game, (Command){.kind = COMMAND_DROP, .slot = 1});
    assert_true(hero_has(hero, ITEM_LOADED_DIE));
    walk(game, "e");
    game_step(game, (Command){COMMAND_USE, EAST, hero_slot_of(hero, ITEM_PICKAXE)});
    finish_unhurt(game, "eee");
}

TEST(the_last_floor_has_a_note_on_the_way_to_the_stairs) {
    Game *game = start_on(tutorial_campaign.floor_count);
    assert_int_equal(hero_note_count(&walk(game, "seeeene")->hero), 1);
    game_destroy(game);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(steps_cost_food_and_rations_give_it),
        cmocka_unit_test(the_rat_stumbles_past_a_sidestep),
        cmocka_unit_test(each_zombie_is_passed_by_one_wait),
        cmocka_unit_test(the_snake_is_a_gamble_from_the_front_and_a_meal_from_the_side),
        cmocka_unit_test(the_sixth_thing_needs_a_swap_and_the_pickaxe_opens_a_short_cut),
        cmocka_unit_test(the_last_floor_has_a_note_on_the_way_to_the_stairs),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
