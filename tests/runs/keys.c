#include "engine/content/glyphs.h"
#include "support/check.h"
#include "support/player.h"

#include <string.h>

/* The hero has picked up one item, and stands in the open. */
static Run *holding(ItemKind kind) {
    char map[128];
    text_format(map, sizeof map,
                "[legend]\n1 = %s\nmap expedition\n.........\n@1.......\n.........\n",
                item_info(kind)->name);
    Run *run = run_on_level(map);
    play_keys(run, "dd");
    assert_int_equal(run_view(run)->hero.bag[0].kind, kind);
    return run;
}

TEST(the_four_letters_move_and_the_dot_waits) {
    Run *run = run_on_level("5X5 h2,2 z4,4");
    Point start = run_view(run)->hero.at;
    play_keys(run, "wwaas.d");
    assert_int_equal(run_view(run)->hero.at.x, start.x - 1);
    assert_int_equal(run_view(run)->hero.at.y, start.y - 1);
    assert_int_equal(run_view(run)->turn, 7);
    run_destroy(run);
}

static void assert_keys_only_clear(const char *level, const char *keys) {
    for (; *keys; keys++) {
        Run *run = run_on_level(level);
        run_key(run, 'd');
        assert_string_not_equal(run_view(run)->notification, "");
        run_key(run, *keys);
        assert_string_equal(run_view(run)->notification, "");
        assert_int_equal(run_view(run)->turn, 1);
        assert_int_equal(run_view(run)->state, STATE_PLAYING);
        assert_int_equal(run_view(run)->events.count, 0);
        run_destroy(run);
    }
}

TEST(a_key_that_the_mode_lacks_clears_the_notification_and_takes_no_turn) {
    assert_keys_only_clear("5X5 h2,2 p2,3 z4,4", "xg15W? `\xc3");
    assert_keys_only_clear("map cavern\nPF..X", "pg15");
    assert_keys_only_clear("map expedition\n@!...", "06m");
}

TEST(an_aimed_item_waits_for_its_direction) {
    Run *run = holding(ITEM_BOMB);
    run_key(run, '1');
    assert_string_equal(run_view(run)->notification, "Use the bomb which way? (w, a, s, d)");
    assert_int_equal(run_view(run)->turn, 2);
    run_key(run, 'd');
    assert_int_equal(run_view(run)->turn, 3);
    assert_int_equal(run_view(run)->hero.at.x, 2);
    run_destroy(run);
}

TEST(an_item_without_an_aim_is_used_at_once) {
    Run *run = holding(ITEM_MAP);
    run_key(run, '1');
    assert_int_equal(run_view(run)->turn, 3);
    run_destroy(run);
}

TEST(g_waits_for_a_slot) {
    Run *run = holding(ITEM_BOMB);
    run_key(run, 'g');
    assert_string_equal(run_view(run)->notification, "Drop which slot? (1-5)");
    run_key(run, '1');
    assert_int_equal(run_view(run)->hero.bag_count, 0);
    assert_int_equal(view_item(run_view(run), run_view(run)->hero.at).kind, ITEM_BOMB);
    run_destroy(run);
}

TEST(any_other_second_key_cancels) {
    Run *run = holding(ITEM_BOMB);
    play_keys(run, "1qgd1.");
    assert_string_equal(run_view(run)->notification, "");
    assert_int_equal(run_view(run)->turn, 2);
    assert_int_equal(run_view(run)->hero.bag_count, 1);
    run_key(run, 'd');
    assert_int_equal(run_view(run)->hero.at.x, 3);
    run_destroy(run);
}

TEST(exploring_gives_one_view_with_the_events_of_all_its_turns) {
    const char *level = "3X3 de1 h1,1\n3X3 dw1 z1,2";
    Run *at_once = run_on_level(level);
    Run *stepwise = run_on_level(level);
    run_key(at_once, 'e');
    int events = 0;
    for (run_explore(stepwise); run_walk_step(stepwise);)
        events += run_view(stepwise)->events.count;
    assert_true(events >= 2);
    assert_int_equal(run_view(at_once)->events.count, events);
    assert_same_scene(run_view(at_once), run_view(stepwise));
    run_destroy(at_once);
    run_destroy(stepwise);
}

TEST(a_walk_that_cannot_start_says_why_and_a_command_stops_one) {
    Run *run = run_on_level("5X9 h2,0 z3,0");
    run_key(run, 'e');
    assert_int_equal(run_view(run)->turn, 0);
    assert_string_not_equal(run_view(run)->notification, "");
    run_travel(run, point_ahead(run_view(run)->hero.at, EAST, 5));
    assert_true(run_walk_step(run));
    run_command(run, (Command){.kind = COMMAND_WAIT});
    assert_false(run_is_walking(run));
    assert_false(run_walk_step(run));
    assert_int_equal(run_view(run)->turn, 2);
    run_destroy(run);
}

TEST(the_reveal_shows_everything_and_leaves_no_trace_in_the_game) {
    for (Mode mode = 0; mode < MODE_COUNT; mode++) {
        Run *plain = run_create((GameSetup){.mode = mode, .seed = 3});
        Run *peeking = run_create((GameSetup){.mode = mode, .seed = 3});
        run_key(peeking, '`');
        assert_true(run_view(peeking)->revealed);
        assert_false(run_hero_view(peeking)->revealed);
        play_bot(plain, 10);
        play_bot(peeking, 10);
        run_key(plain, '?');
        run_key(peeking, '`');
        assert_same_scene(run_view(peeking), run_view(plain));
        run_destroy(plain);
        run_destroy(peeking);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_four_letters_move_and_the_dot_waits),
        cmocka_unit_test(a_key_that_the_mode_lacks_clears_the_notification_and_takes_no_turn),
        cmocka_unit_test(an_aimed_item_waits_for_its_direction),
        cmocka_unit_test(an_item_without_an_aim_is_used_at_once),
        cmocka_unit_test(g_waits_for_a_slot),
        cmocka_unit_test(any_other_second_key_cancels),
        cmocka_unit_test(exploring_gives_one_view_with_the_events_of_all_its_turns),
        cmocka_unit_test(a_walk_that_cannot_start_says_why_and_a_command_stops_one),
        cmocka_unit_test(the_reveal_shows_everything_and_leaves_no_trace_in_the_game),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
