/* The ground of the granary, the temple and the kilns, and the tide on the climb. */
#include "engine/describe.h"
#include "support/scenario.h"

#include <string.h>

#define BURST (terrain_info(TERRAIN_DUST)->power)

static Game *on(const char *rows) {
    return meet(HERO_WRESTLER, MONSTER_TROLL, rows);
}

TEST(a_blow_on_dust_bursts_its_whole_heap_and_no_other) {
    Game *game = on("@dd.d\n"
                    ".d...\n");
    add_dummy(game, MONSTER_TROLL, (Point){1, 0}, EAST);
    add_dummy(game, MONSTER_TROLL, (Point){1, 1}, EAST);
    press(game, "d");
    assert_picture(game, "@T..d\n"
                         ".T...\n");
    assert_int_equal(wounds_of(game, 0), game_view(game)->attack + BURST);
    assert_int_equal(wounds_of(game, 1), BURST);
}

TEST(a_flame_beside_dust_bursts_it_on_the_hero) {
    Game *game = on("@dd&\n");
    assert_int_equal(game_view(game)->forecast[EAST].damage, BURST);
    press(game, "d");
    assert_picture(game, ".@.&\n");
    assert_int_equal(health_lost(game), BURST);
}

TEST(a_mirror_turns_a_shot_and_swivelling_it_turns_the_shot_that_is_shown) {
    Game *game = on("...\n"
                    "N.\\\n"
                    "..@\n");
    assert_marks(game, "...\n"
                       "NX\\\n"
                       "..X\n");
    press(game, "w");
    assert_picture(game, "...\n"
                         "N./\n"
                         "..@\n");
    assert_int_equal(health_lost(game), 0);
    assert_int_equal(count_events(game, EVENT_SHOT), 1);
}

TEST(a_gong_stops_those_within_its_reach_once) {
    Game *game = on("g@J.......\n");
    int reach = terrain_info(TERRAIN_GONG)->power;
    add_dummy(game, MONSTER_RAT, (Point){reach + 1, 0}, WEST);
    rouse(game, 0);
    press(game, "a");
    assert_int_equal(health_lost(game), 0);
    assert_int_equal(shown(game), INTENT_STUNNED);
    assert_int_equal(monster(game, 1)->intent.kind, INTENT_WAIT);
    assert_int_equal(grid_terrain(&game->world.grid, (Point){0, 0}), TERRAIN_CRACKED_GONG);
    press(game, "a");
    assert_int_equal(game->world.turn, 1);
}

TEST(a_vent_scalds_on_its_count_all_but_the_fireproof) {
    Game *game = on("@vvv\n");
    int scald = terrain_info(TERRAIN_VENT)->power;
    add_dummy(game, MONSTER_TROLL, (Point){2, 0}, WEST);
    add_dummy(game, MONSTER_SALAMANDER, (Point){3, 0}, WEST);
    press(game, "d");
    for (int turn = 2; turn <= 2 * VENT_PERIOD; turn++) {
        press(game, ".");
        assert_int_equal(health_lost(game), turn / VENT_PERIOD * scald);
    }
    assert_int_equal(wounds_of(game, 0), 2 * scald);
    assert_int_equal(wounds_of(game, 1), 0);
}

TEST(crust_bears_the_hero_and_breaks_under_a_monster) {
    Game *game = on("Jc@c.\n");
    rouse(game, 0);
    press(game, "d");
    assert_int_equal(shown(game), INTENT_STUNNED);
    assert_int_equal(grid_terrain(&game->world.grid, (Point){1, 0}), TERRAIN_WATER);
    press(game, "d");
    assert_picture(game, ".T.c@\n");
}

enum { PERIOD = 3 };

static Game *on_the_climb(void) {
    Game *game = on("@..\n");
    game->world.tide = game->world.tide_period = PERIOD;
    terrace(game, "012\n", 0);
    return game;
}

TEST(the_tide_rises_on_its_count_is_shown_first_and_stops_over_the_highest_ground) {
    Game *game = on_the_climb();
    for (int turn = 1; turn <= PERIOD * (HIGHEST_FLOOD + 2); turn++) {
        int foretold = game_view(game)->next_water;
        press(game, ".");
        assert_int_equal(game_view(game)->water, foretold);
        assert_int_equal(foretold, turn < PERIOD * HIGHEST_FLOOD ? turn / PERIOD : HIGHEST_FLOOD);
    }
    assert_picture(game, "@ww\n");
    assert_int_equal(game_view(game)->tide, 0);
}

TEST(the_flood_hurts_only_where_it_is_deep_and_nothing_holds_it_back) {
    Game *game = on_the_climb();
    give(game, ITEM_WINDLASS, 1);
    press(game, "1");
    assert_notification(game, "The water is already on the move");
    for (int turn = 1; turn < 2 * PERIOD; turn++)
        press(game, ".");
    assert_int_equal(health_lost(game), 0);
    assert_int_equal(game_view(game)->forecast[EAST].damage, 0);
    press(game, ".");
    assert_int_equal(health_lost(game), FLOOD_DAMAGE);
    assert_non_null(strstr(describe_cell(game_view(game), (Point){0, 0}).text, "In the flood"));
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_blow_on_dust_bursts_its_whole_heap_and_no_other),
        cmocka_unit_test(a_flame_beside_dust_bursts_it_on_the_hero),
        cmocka_unit_test(a_mirror_turns_a_shot_and_swivelling_it_turns_the_shot_that_is_shown),
        cmocka_unit_test(a_gong_stops_those_within_its_reach_once),
        cmocka_unit_test(a_vent_scalds_on_its_count_all_but_the_fireproof),
        cmocka_unit_test(crust_bears_the_hero_and_breaks_under_a_monster),
        cmocka_unit_test(
            the_tide_rises_on_its_count_is_shown_first_and_stops_over_the_highest_ground),
        cmocka_unit_test(the_flood_hurts_only_where_it_is_deep_and_nothing_holds_it_back),
    };
    return cmocka_run_group_tests(tests, NULL, scenario_free);
}
