/* Exploring and travelling, on drawn maps. */
#include "bot/walk.h"

#include "base/text.h"
#include "support/scenario.h"

enum { MOST_STEPS = 500 };

static char reason[LINE_SIZE];

/* Returns the steps taken, and keeps the reason for stopping. */
static int follow(Game *game, Walk *walk) {
    int steps = 0;
    for (Command command; steps < MOST_STEPS && walk_next(walk, game_view(game), &command); steps++)
        game_step(game, command);
    text_copy(reason, sizeof reason, walk_stop_reason(walk));
    walk_destroy(walk);
    assert_between(steps, 0, MOST_STEPS - 1);
    return steps;
}

static int explore(Game *game) {
    return follow(game, walk_explore(game_view(game)));
}

static void explore_to_the_end(Game *game) {
    for (int presses = 0; explore(game) > 0; presses++)
        assert_between(presses, 0, 500);
}

static int travel(Game *game, int x, int y) {
    return follow(game, walk_travel(game_view(game), (Point){x, y}));
}

TEST(explore_stops_for_food_and_then_fetches_it) {
    Game *game = cavern("P....F...X\n", DIFFICULTY_NORMAL);
    assert_int_equal(explore(game), 3);
    assert_string_equal(reason, "You spot food");
    explore(game);
    assert_picture(game, ".......P.X\n");
    assert_string_equal(reason, "You spot the exit");
    explore(game);
    assert_picture(game, "........PX\n");
    assert_string_equal(reason, "The way on is one step from here");
}

TEST(explore_crosses_a_cavern_toward_the_exits_side) {
    Game *game = cavern(".....P......X\n", DIFFICULTY_NORMAL);
    assert_int_equal(explore(game), 5);
    assert_string_equal(reason, "You spot the exit");
}

TEST(explore_ends_beside_the_stairs) {
    Game *game = expedition("<.....@.*\n");
    explore(game);
    assert_string_equal(reason, "Nothing is left to explore");
    explore(game);
    assert_picture(game, "<@.......\n");
    assert_int_equal(explore(game), 0);
}

TEST(explore_says_what_bars_the_way_to_the_stairs) {
    Game *game = expedition("<..^@\n");
    assert_int_equal(explore(game), 0);
    assert_string_equal(reason, "The only way on would hurt: spikes, to the west");
}

TEST(a_walk_waits_for_a_patroller_to_pass) {
    Game *game = expedition(".......\n"
                            ".@.Z..<\n"
                            ".......\n");
    for (int presses = 0; game->world.hero.at.x < 5; presses++) {
        assert_between(presses, 0, 8);
        if (travel(game, 5, 1) == 0)
            press(game, ".");
    }
    assert_int_equal(health_lost(game), 0);
}

TEST(explore_never_walks_into_enemies) {
    Game *game = cavern("P..E...X\n", DIFFICULTY_NORMAL);
    explore(game);
    assert_string_equal(reason, "Enemies are in sight");
    assert_int_equal(explore(game), 0);
    assert_string_equal(reason, "The only way on would hurt: enemies, to the east");
}

TEST(a_hidden_trap_ends_the_walk) {
    Game *game = cavern("P.T......X\n", DIFFICULTY_NORMAL);
    assert_int_equal(explore(game), 2);
}

TEST(on_low_food_a_walk_is_one_step_and_never_the_last) {
    Game *game = cavern("P............X\n", DIFFICULTY_NORMAL);
    game->world.hero.food = 4;
    press(game, ".");
    assert_int_equal(explore(game), 1);
    assert_string_equal(reason, "Food is low");
    explore_to_the_end(game);
    assert_string_equal(reason, "The next step would starve you");
    assert_int_equal(game->world.hero.food, 1);
}

TEST(explore_takes_gold_but_leaves_loot_and_stairs) {
    Game *game = rooms("3X7 h1,0 w1,2 z1,4 G1,6\n");
    explore_to_the_end(game);
    assert_true(game->world.hero.gold > 0);
    assert_int_equal(game->world.hero.bag_count, 0);
    assert_int_equal(game->world.state, STATE_PLAYING);
}

TEST(gold_behind_an_aquator_is_no_reason_to_turn_back) {
    Game *game = rooms("3X5 de1 h1,3 g0,0 A0,1 A1,0\n"
                       "3X3 dw1 z0,2\n");
    explore_to_the_end(game);
    assert_string_equal(reason, "The way on is one step from here. Left behind: small gold");
}

TEST(explore_never_breaks_an_item) {
    Game *game = rooms("1X9 h0,0 w0,1 w0,2 w0,3 w0,4 w0,5 W0,6 g0,7 z0,8\n");
    press(game, "ddddd");
    assert_int_equal(explore(game), 0);
    assert_string_equal(reason, "The only way on would break the rare weapon to the east");
}

TEST(explore_sees_every_room_and_never_fights) {
    for (uint64_t seed = 1; seed <= 100; seed++) {
        Game *game = game_create((GameSetup){.mode = MODE_ROOMS, .seed = seed});
        for (int presses = 0; presses < 300; presses++)
            if (explore(game) == 0)
                press(game, ".");
        for (int i = 0; i < game->world.rooms.count; i++) {
            Rect room = game->world.rooms.items[i];
            assert_true(view_cell(game_view(game), (Point){room.x + 1, room.y + 1}).seen);
        }
        assert_int_equal(game->world.state, STATE_PLAYING);
        assert_int_equal(health_lost(game) + game->world.hero.kills, 0);
        game_destroy(game);
    }
}

TEST(explore_stops_for_a_monster_and_will_not_go_through_it) {
    Game *game = expedition("@.........A...<\n");
    assert_int_equal(explore(game), 3);
    assert_string_equal(reason, "A monster is in sight");
    assert_int_equal(explore(game), 0);
    assert_string_equal(reason, "The aquator to the east is in the way");
}

TEST(explore_goes_round_spikes_springs_and_shrines) {
    Game *game = expedition("@^.{.$.*\n"
                            "........\n");
    game->world.hero.health--;
    game->world.hero.gold = 999;
    press(game, ".");
    explore_to_the_end(game);
    assert_int_equal(health_lost(game), 1);
    assert_int_equal(game->world.hero.bag_count, 0);
    assert_true(game->world.hero.gold > 999);
}

TEST(crumbling_floor_is_the_players_choice) {
    Game *game = expedition("@:*\n");
    assert_int_equal(explore(game), 0);
    assert_string_equal(reason,
                        "The next step is yours to choose: the crumbling floor to the east");
    assert_int_equal(travel(game, 1, 0), 1);
}

TEST(a_walk_never_steps_into_a_marked_cell) {
    Game *game = expedition("@..*\n"
                            "Y---\n");
    assert_int_equal(explore(game), 0);
    assert_string_equal(reason, "The sapling threatens the next step");
}

TEST(travel_takes_the_way_that_costs_least_food) {
    Game *game = expedition("@~~~.\n"
                            ".....\n");
    Points path = {0};
    assert_int_equal(walk_plan(game_view(game), (Point){4, 0}, &path), 6);
    int food = game->world.hero.food;
    assert_int_equal(travel(game, 4, 0), path.count);
    assert_int_equal(food - game->world.hero.food, 6);
    assert_string_equal(reason, "");
    ARRAY_FREE(path);
}

TEST(travel_takes_the_stairs_only_when_sent_there) {
    Game *game = expedition("@.<.\n");
    assert_int_equal(travel(game, 3, 0), 0);
    assert_int_equal(travel(game, 2, 0), 2);
    assert_int_equal(game->world.state, STATE_WON);
}

TEST(travel_needs_a_known_way) {
    Game *game = cavern("P.......X\n", DIFFICULTY_NORMAL);
    Points path = {0};
    assert_int_equal(walk_plan(game_view(game), (Point){6, 0}, &path), -1);
    assert_int_equal(walk_plan(game_view(game), (Point){-1, 99}, &path), -1);
    assert_int_equal(travel(game, 6, 0), 0);
    assert_string_equal(reason, "No way there is known");
    ARRAY_FREE(path);
}

TEST(explore_fetches_what_a_map_has_shown_and_names_what_it_leaves) {
    Game *game = expedition("@x......+.%.!8s\n"
                            "<.......-------\n");
    press(game, "d");
    use(game, NORTH);
    explore_to_the_end(game);
    assert_int_equal(game->world.hero.potions, 2);
    assert_true(game->world.hero.gold > 0 && game->world.hero.food > 160);
    assert_string_equal(reason, "The way on is one step from here. Left behind: spear");
}

TEST(a_harmless_monster_does_not_slow_a_walk) {
    Game *game = expedition("@......*\n"
                            "________\n"
                            "...Z....\n");
    assert_int_equal(explore(game), 7);
}

TEST(a_blocker_is_remembered_out_of_sight) {
    Game *game = expedition("@......A..<\n"
                            ".----------\n"
                            ".----------\n"
                            "..........*\n");
    explore_to_the_end(game);
    assert_int_equal(game_view(game)->monsters.count, 0);
    assert_string_equal(reason, "The aquator to the north-west is in the way");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(explore_stops_for_food_and_then_fetches_it),
        cmocka_unit_test(explore_crosses_a_cavern_toward_the_exits_side),
        cmocka_unit_test(explore_ends_beside_the_stairs),
        cmocka_unit_test(explore_says_what_bars_the_way_to_the_stairs),
        cmocka_unit_test(a_walk_waits_for_a_patroller_to_pass),
        cmocka_unit_test(explore_never_walks_into_enemies),
        cmocka_unit_test(a_hidden_trap_ends_the_walk),
        cmocka_unit_test(on_low_food_a_walk_is_one_step_and_never_the_last),
        cmocka_unit_test(explore_takes_gold_but_leaves_loot_and_stairs),
        cmocka_unit_test(gold_behind_an_aquator_is_no_reason_to_turn_back),
        cmocka_unit_test(explore_never_breaks_an_item),
        cmocka_unit_test(explore_sees_every_room_and_never_fights),
        cmocka_unit_test(explore_stops_for_a_monster_and_will_not_go_through_it),
        cmocka_unit_test(explore_goes_round_spikes_springs_and_shrines),
        cmocka_unit_test(crumbling_floor_is_the_players_choice),
        cmocka_unit_test(a_walk_never_steps_into_a_marked_cell),
        cmocka_unit_test(travel_takes_the_way_that_costs_least_food),
        cmocka_unit_test(travel_takes_the_stairs_only_when_sent_there),
        cmocka_unit_test(travel_needs_a_known_way),
        cmocka_unit_test(explore_fetches_what_a_map_has_shown_and_names_what_it_leaves),
        cmocka_unit_test(a_harmless_monster_does_not_slow_a_walk),
        cmocka_unit_test(a_blocker_is_remembered_out_of_sight),
    };
    return cmocka_run_group_tests(tests, NULL, scenario_free);
}
