#include "support/scenario.h"

#include "engine/campaigns/campaign.h"
#include "engine/content/story.h"

#include <string.h>

TEST(the_status_bar_extends_the_rooms_line) {
    Game *game = expedition("@.<\n");
    game->world.hero.health = 17;
    game->world.hero.food = 121;
    press(game, ".");
    assert_string_equal(
        game_view(game)->status,
        "Health: 17, Potions: 1, Attack: 5, Inv: 0/5, Food: 120, Gold: 0, Depth: 1");
}

TEST(an_illegal_command_says_why_and_costs_no_turn) {
    Game *game = expedition("._.\n"
                            "=@X\n"
                            ".O.\n");
    int food = game->world.hero.food;
    press(game, "a");
    assert_notification(game, "The door is locked, and you have no key");
    press(game, "d");
    assert_notification(game, "The stairs are sealed until the guardian falls");
    press(game, "w");
    assert_notification(game, "That is a long way down");
    press(game, "s");
    assert_true(game_view(game)->bumped);
    use(game, EAST);
    assert_notification(game, "That slot is empty");
    press(game, "p");
    assert_notification(game, "You are at full health");
    game->world.hero.potions = 0;
    press(game, "p");
    assert_int_equal(count_events(game, EVENT_POTION_EMPTY), 1);
    assert_int_equal(game->world.turn, 0);
    assert_int_equal(game->world.hero.food, food);
}

TEST(hunger_warns_flags_and_kills) {
    Game *game = expedition("%@.<\n");
    game->world.hero.food = 2;
    press(game, ".");
    assert_notification(game, "You are hungry: 1 food left");
    assert_true(game_view(game)->forecast[EAST].fatal);
    assert_true(game_view(game)->forecast[FORECAST_WAIT].fatal);
    assert_false(game_view(game)->forecast[WEST].fatal);
    press(game, "d");
    assert_string_equal(game->world.cause, "starvation");
}

TEST(food_has_a_cap) {
    Game *game = expedition("@%<\n");
    game->world.hero.food = game->world.hero.max_food - 4;
    press(game, "d");
    assert_notification(game, "You eat the ration: +5 food");
}

TEST(from_the_front_a_roll_decides_and_replaces_the_shown_move) {
    Game *game = expedition("@T.\n");
    rouse(game, 0);
    rig_roll(game, monster(game, 0)->speed + 1);
    press(game, "d");
    assert_notification(game, "You hit the troll for 5");
    assert_int_equal(health_lost(game), 0);
    rig_roll(game, monster(game, 0)->speed);
    press(game, "d");
    assert_int_equal(health_lost(game), ATTACK_OF(MONSTER_TROLL));
    assert_int_equal(monster(game, 0)->health, monster(game, 0)->max_health - 5);
}

TEST(from_the_side_a_blow_always_lands_but_the_move_goes_on) {
    Game *game = expedition("..\n"
                            "@T\n");
    assert_forecast(game, 0, 0, 0, 0, 0);
    rig_roll(game, 1);
    press(game, "d");
    assert_picture(game, ".T\n"
                         "@.\n");
    assert_int_equal(monster(game, 0)->health, monster(game, 0)->max_health - 5);
    assert_int_equal(monster(game, 0)->mood, MOOD_HUNTING);
}

TEST(a_blow_lands_on_whoever_is_in_the_marked_cell) {
    Game *game = expedition(".S@Z\n"
                            "....\n");
    pose(game, 1, NORTH, 9);
    rouse(game, 0);
    press(game, "s");
    assert_int_equal(health_lost(game), 0);
    assert_int_equal(monster(game, 1)->health,
                     monster(game, 1)->max_health - ATTACK_OF(MONSTER_SNAKE));
}

TEST(a_step_into_a_taken_cell_fails) {
    Game *game = expedition("S..\n"
                            ".@.\n");
    press(game, "w");
    assert_picture(game, "S@.\n"
                         "...\n");
    assert_int_equal(health_lost(game), 0);
    assert_int_equal(monster(game, 0)->intent.kind, INTENT_STRIKE);
}

TEST(what_a_monster_carries_falls_where_it_dies) {
    Game *game = expedition("@R.\n");
    monster(game, 0)->carries = (Item){ITEM_RATION, 30};
    pose(game, 0, NORTH, 1);
    press(game, "d");
    assert_picture(game, "@%.\n");
    assert_int_equal(game->world.hero.kills, 1);
}

TEST(an_item_turns_a_patrol_and_a_hunter_kicks_it_aside) {
    Game *game = expedition("S*...@\n");
    press(game, ".");
    assert_picture(game, "S*...@\n");
    rouse(game, 0);
    assert_int_equal(monster(game, 0)->intent.kind, INTENT_KICK);
    press(game, "..");
    assert_picture(game, "*S...@\n");
}

TEST(a_full_bag_leaves_an_item_whole_and_dropping_swaps) {
    Game *game = expedition("@a.\n");
    for (int slot = 0; slot < BAG_SLOTS; slot++)
        give(game, ITEM_MAP, 1);
    press(game, "d");
    assert_notification(game, "Your bag is full: drop something here to take the axe");
    game_step(game, (Command){.kind = COMMAND_DROP, .slot = 2});
    press(game, "d");
    assert_picture(game, ".x@\n");
    assert_int_equal(game->world.hero.bag[2].kind, ITEM_AXE);
}

TEST(a_monster_that_bears_on_the_forecast_is_shown_in_the_dark) {
    Game *game = expedition("@-F\n"
                            ".-.\n"
                            ".-Z\n");
    assert_int_equal(game_view(game)->monsters.count, 0);
    rouse(game, 0);
    assert_int_equal(game_view(game)->monsters.count, 1);
    assert_int_equal(view_cell(game_view(game), monster(game, 0)->at).seen, SEEN_NEVER);
    assert_forecast(game, 0, 0, 0, 0, ATTACK_OF(MONSTER_FROG));
}

TEST(the_forecast_counts_a_kill_that_clears_the_way_for_a_shot) {
    Game *game = expedition("....\n"
                            "@R.N\n"
                            "....\n");
    pose(game, 0, WEST, 1);
    assert_int_equal(game_view(game)->forecast[EAST].damage, ATTACK_OF(MONSTER_SENTINEL));
    assert_int_equal(game_view(game)->forecast[FORECAST_WAIT].damage, 0);
}

TEST(a_sleeper_wakes_when_the_hero_is_close) {
    Game *game = expedition("@...R\n");
    pose(game, 0, WEST, 1);
    monster(game, 0)->mood = MOOD_ASLEEP;
    press(game, "d");
    assert_int_equal(monster(game, 0)->intent.kind, INTENT_SLEEP);
    press(game, "d");
    assert_picture(game, "..@.R\n");
    assert_int_equal(monster(game, 0)->intent.kind, INTENT_STEP);
}

TEST(a_hunter_follows_through_doors_and_gives_up_when_walled_off) {
    Game *game = expedition("R..+.@\n");
    rouse(game, 0);
    press(game, "....");
    assert_picture(game, "...+R@\n");
    game = expedition("R..=.@\n");
    rouse(game, 0);
    assert_int_equal(monster(game, 0)->mood, MOOD_CALM);
}

static void take_the_stairs(Game *game) {
    Point beside = point_step(game->world.hero.at, EAST);
    *grid_cell(&game->world.grid, beside) = (Cell){.terrain = TERRAIN_STAIRS_DOWN};
    press(game, "d");
}

TEST(nine_floors_lead_to_one_of_two_endings) {
    for (int found_all = 0; found_all <= 1; found_all++) {
        Game *game = game_create((GameSetup){.mode = MODE_EXPEDITION, .seed = 5});
        game->world.hero.notes =
            found_all ? story_all_notes(&village_story) : story_all_notes(&village_story) - 1;
        for (int depth = 1; depth <= village_well.floor_count; depth++) {
            assert_int_equal(game_view(game)->depth, depth);
            assert_true(game_view(game)->new_floor);
            assert_int_equal(game->world.hero.rust, 0);
            game->world.hero.rust = 1;
            take_the_stairs(game);
        }
        assert_int_equal(game->world.state, STATE_WON);
        const Passage *ending = found_all ? &village_story.true_ending : &village_story.ending;
        assert_non_null(strstr(game_view(game)->ending, ending->text));
        game_destroy(game);
    }
}

TEST(an_ending_counts_only_the_notes_that_one_run_can_find) {
    for (Well well = 0; well < WELL_COUNT; well++) {
        Game *game = game_create((GameSetup){.well = well, .seed = 5});
        game_step(game, (Command){.kind = COMMAND_GIVE_UP});
        assert_non_null(strstr(game_view(game)->ending,
                               well == WELL_DEEP ? "Notes: 0 of 6\n" : "Notes: 0 of 12\n"));
        game_destroy(game);
    }
}

TEST(a_note_is_kept_without_a_slot) {
    Game *game = expedition("@??.<\n");
    press(game, "dd");
    assert_notification(game, "You find a note, \"Day 2: The baskets\"");
    assert_int_equal(hero_note_count(&game->world.hero), 2);
    assert_int_equal(game->world.hero.bag_count, 0);
    press(game, "dd");
    assert_string_equal(game_view(game)->ending, "Won after 4 turns, on floor 1\nGold: 0\n");
}

TEST(a_monster_in_the_dark_is_shown_when_it_marks_a_cell_in_sight) {
    Game *game = expedition("@...\n"
                            "-\"\"-\n"
                            "--Y-\n");
    assert_int_equal(game_view(game)->monsters.count, 0);
    monster(game, 0)->intent =
        (Intent){.kind = INTENT_STRIKE, .damage = 1, .cell_count = 1, .cells = {{1, 1}}};
    game_step(game, (Command){.kind = COMMAND_NONE});
    assert_int_equal(view_cell(game_view(game), monster(game, 0)->at).seen, SEEN_NEVER);
    assert_int_equal(game_view(game)->monsters.count, 1);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_status_bar_extends_the_rooms_line),
        cmocka_unit_test(an_illegal_command_says_why_and_costs_no_turn),
        cmocka_unit_test(hunger_warns_flags_and_kills),
        cmocka_unit_test(food_has_a_cap),
        cmocka_unit_test(from_the_front_a_roll_decides_and_replaces_the_shown_move),
        cmocka_unit_test(from_the_side_a_blow_always_lands_but_the_move_goes_on),
        cmocka_unit_test(a_blow_lands_on_whoever_is_in_the_marked_cell),
        cmocka_unit_test(a_step_into_a_taken_cell_fails),
        cmocka_unit_test(what_a_monster_carries_falls_where_it_dies),
        cmocka_unit_test(an_item_turns_a_patrol_and_a_hunter_kicks_it_aside),
        cmocka_unit_test(a_full_bag_leaves_an_item_whole_and_dropping_swaps),
        cmocka_unit_test(a_monster_that_bears_on_the_forecast_is_shown_in_the_dark),
        cmocka_unit_test(the_forecast_counts_a_kill_that_clears_the_way_for_a_shot),
        cmocka_unit_test(a_sleeper_wakes_when_the_hero_is_close),
        cmocka_unit_test(a_hunter_follows_through_doors_and_gives_up_when_walled_off),
        cmocka_unit_test(nine_floors_lead_to_one_of_two_endings),
        cmocka_unit_test(an_ending_counts_only_the_notes_that_one_run_can_find),
        cmocka_unit_test(a_note_is_kept_without_a_slot),
        cmocka_unit_test(a_monster_in_the_dark_is_shown_when_it_marks_a_cell_in_sight),
    };
    return cmocka_run_group_tests(tests, NULL, scenario_free);
}
