/* The four heroes' moves. A raised pillar is drawn as 3. */
#include "support/scenario.h"

#include <string.h>

static const HeroKind heroes[] = {HERO_ACROBAT, HERO_WRESTLER, HERO_CHARMER, HERO_MASON};

static Game *threatened(HeroKind kind, const char *rows) {
    Game *game = deep(kind, rows);
    rouse(game, game->world.monsters.count - 1);
    assert_true(game_view(game)->forecast[FORECAST_WAIT].damage > 0);
    return game;
}

static bool is_off_balance(const Game *game, int index) {
    return monster(game, index)->intent.kind == INTENT_STUNNED;
}

static void assert_refused(Game *game, const char *keys, const char *words) {
    uint64_t hash = world_hash(&game->world);
    press(game, keys);
    assert_non_null(strstr(game_view(game)->notification, words));
    assert_true(world_hash(&game->world) == hash);
}

TEST(a_move_costs_its_food_or_only_the_turn_when_it_is_free) {
    for (int i = 0; i < COUNT_OF(heroes); i++) {
        for (int free_moves = 0; free_moves <= 1; free_moves++) {
            Game *game = deep(heroes[i], ".@Z.\n");
            int food = game->world.hero.food;
            game->world.hero.free_moves = free_moves;
            press(game, "vd");
            assert_int_equal(count_events(game, EVENT_HERO_MOVE), 1);
            assert_int_equal(food - game->world.hero.food,
                             free_moves ? 1 : hero_info(heroes[i])->food);
            assert_int_equal(game->world.hero.free_moves, 0);
        }
    }
}

TEST(the_villager_has_no_move) {
    Game *game = expedition(".@Z.\n");
    press(game, "vd");
    assert_int_equal(game->world.turn, 0);
}

TEST(a_vault_clears_a_monster_which_strikes_the_air_and_is_off_balance) {
    Game *game = threatened(HERO_ACROBAT, "@T.\n");
    press(game, "vd");
    assert_picture(game, ".T@\n");
    assert_int_equal(count_events(game, EVENT_ATTACK), 1);
    assert_int_equal(health_lost(game), 0);
    assert_true(is_off_balance(game, 0));
    assert_int_equal(monster(game, 0)->facing, WEST);
}

TEST(a_vault_crosses_hazards_and_meets_the_ground_where_it_lands) {
    Game *game = deep(HERO_ACROBAT, "@_.^.&^\n");
    press(game, "vdvd");
    assert_int_equal(health_lost(game), 0);
    press(game, "vd");
    assert_int_equal(health_lost(game), terrain_info(TERRAIN_SPIKES)->damage);
}

TEST(a_vault_needs_room_above_and_ground_to_land_on) {
    assert_refused(deep(HERO_ACROBAT, "@O.\n"), "vd", "cannot vault");
    static const char *const maps[] = {"@.-\n", "@._\n", "@.Z\n", "@\".\n"};
    for (int i = 0; i < COUNT_OF(maps); i++)
        assert_refused(deep(HERO_ACROBAT, maps[i]), "vd", "nowhere to land");
}

TEST(a_thrown_monster_takes_its_move_along_and_lands_it_on_another) {
    Game *game = threatened(HERO_WRESTLER, "Z.@T\n");
    pose(game, 0, EAST, 3);
    press(game, "vd");
    assert_picture(game, "ZT@.\n");
    assert_int_equal(wounds_of(game, 0), ATTACK_OF(MONSTER_TROLL));
    assert_int_equal(health_lost(game), 0);
    assert_true(is_off_balance(game, 1));
}

TEST(a_monster_is_thrown_into_a_pit_or_onto_spikes) {
    Game *game = threatened(HERO_WRESTLER, "_@T\n");
    press(game, "vd");
    assert_picture(game, "_@.\n");
    assert_int_equal(game->world.hero.kills, 1);
    game = threatened(HERO_WRESTLER, "^@T\n");
    press(game, "vd");
    assert_int_equal(wounds_of(game, 0),
                     terrain_info(TERRAIN_SPIKES)->damage + hero_info(HERO_WRESTLER)->power);
}

TEST(with_no_room_behind_or_roots_below_it_is_slammed) {
    static const char *const maps[] = {"-@T\n", ".@N\n"};
    for (int i = 0; i < COUNT_OF(maps); i++) {
        Game *game = threatened(HERO_WRESTLER, maps[i]);
        press(game, "vd");
        assert_picture(game, maps[i]);
        assert_int_equal(wounds_of(game, 0), hero_info(HERO_WRESTLER)->power);
        assert_int_equal(health_lost(game), 0);
        assert_refused(game, "vd", "braced");
    }
    assert_refused(deep(HERO_WRESTLER, ".@.T\n"), "vd", "No monster");
}

TEST(a_slam_into_another_monster_hurts_both) {
    Game *game = threatened(HERO_WRESTLER, "T@T\n");
    press(game, "vd");
    assert_int_equal(wounds_of(game, 0), hero_info(HERO_WRESTLER)->power);
    assert_int_equal(wounds_of(game, 1), hero_info(HERO_WRESTLER)->power);
    assert_int_equal(health_lost(game), 0);
}

TEST(a_monster_that_is_braced_keeps_its_move_when_another_is_slammed_into_it) {
    Game *game = threatened(HERO_WRESTLER, "G@T\n");
    pose(game, 1, WEST, 3);
    press(game, "va");
    assert_true(monster(game, 0)->dazed > 0);
    monster(game, 0)->intent =
        (Intent){INTENT_STRIKE, .damage = 1, .cell_count = 1, .cells = {game->world.hero.at}};
    press(game, "vd");
    assert_int_equal(health_lost(game), 1);
}

TEST(a_turned_monster_strikes_whichever_side_has_another) {
    static const char *const maps[] = {".Z\n@T\n..\n", "..\n@T\n.Z\n"};
    for (int i = 0; i < COUNT_OF(maps); i++) {
        Game *game = deep(HERO_CHARMER, maps[i]);
        int troll = 1 - i;
        monster(game, troll)->kind = MONSTER_ZOMBIE; /* whose blow falls on one cell */
        rouse(game, troll);
        pose(game, i, WEST, 3);
        press(game, "vd");
        assert_int_equal(wounds_of(game, i), monster(game, troll)->attack);
        assert_int_equal(monster(game, troll)->facing, i == 0 ? NORTH : SOUTH);
        assert_int_equal(health_lost(game), 0);
        assert_true(is_off_balance(game, troll));
    }
}

TEST(a_turn_has_its_reach_and_needs_a_clear_line) {
    char row[LINE_SIZE];
    int reach = hero_info(HERO_CHARMER)->reach;
    text_format(row, sizeof row, "@%.*sN\n.\n", reach - 1, "........");
    Game *game = threatened(HERO_CHARMER, row);
    press(game, "vd");
    assert_int_equal(game->world.turn, 1);
    assert_int_equal(health_lost(game), 0);
    text_format(row, sizeof row, "@%.*sN\n", reach, "........");
    assert_refused(deep(HERO_CHARMER, row), "vd", "No monster");
    assert_refused(deep(HERO_CHARMER, "@ON\n"), "vd", "No monster");
    assert_refused(deep(HERO_CHARMER, "@\"N\n"), "vd", "No monster");
}

TEST(a_pillar_stops_a_shot_and_dazes_what_charges) {
    Game *game = threatened(HERO_MASON, "@...N\n.....\n");
    press(game, "vd");
    assert_picture(game, "@3..N\n.....\n");
    assert_int_equal(health_lost(game), 0);
    game = threatened(HERO_MASON, "@...M\n.....\n");
    press(game, "vd");
    assert_picture(game, "@3M..\n.....\n");
    assert_true(is_off_balance(game, 0));
}

TEST(a_rising_pillar_shoves_and_needs_clear_ground) {
    Game *game = threatened(HERO_MASON, "@T_\n");
    press(game, "vd");
    assert_picture(game, "@3_\n");
    assert_refused(deep(HERO_MASON, "@T-\n"), "vd", "cannot be shoved");
    static const char *const maps[] = {"@!\n", "@<\n", "@+\n", "@_\n", "@&\n", "@-\n"};
    for (int i = 0; i < COUNT_OF(maps); i++)
        assert_refused(deep(HERO_MASON, maps[i]), "vd", "clear ground");
}

TEST(a_third_pillar_fells_the_oldest) {
    Game *game = deep(HERO_MASON, "...\n.@.\n");
    press(game, "vavwvd");
    assert_picture(game, ".3.\n'@3\n");
    assert_int_equal(game->world.hero.pillar_count, MOST_PILLARS);
}

TEST(any_pillar_topples_for_nothing_on_the_cells_beyond) {
    const HeroInfo *mason = hero_info(HERO_MASON);
    Game *game = deep(HERO_MASON, "@OTTTTTT\n");
    int food = game->world.hero.food;
    for (int i = 0; i < game->world.monsters.count; i++)
        pose(game, i, WEST, 2);
    press(game, "vd");
    assert_picture(game, "@'TTTTTT\n");
    for (int i = 0; i < game->world.monsters.count; i++)
        assert_int_equal(wounds_of(game, i), i < mason->reach ? mason->power : 0);
    assert_int_equal(game->world.hero.food, food - 1);
}

static Game *facing_guardian(HeroKind kind, char glyph) {
    char rows[LINE_SIZE];
    text_format(rows, sizeof rows, ".......\n.......\n..@%c...\n.......\n.......\n", glyph);
    return threatened(kind, rows);
}

TEST(a_guardian_is_never_moved_or_left_off_balance_by_a_move) {
    for (const char *glyph = "GQV"; *glyph; glyph++) {
        Game *game = facing_guardian(HERO_ACROBAT, *glyph);
        press(game, *glyph == 'Q' ? "vw" : "vd"); /* her roots run along the row */
        assert_int_equal(health_lost(game), 0);

        for (HeroKind kind = HERO_WRESTLER; kind <= HERO_CHARMER; kind++) {
            game = facing_guardian(kind, *glyph);
            Point stood = monster(game, 0)->at;
            press(game, "vd");
            assert_int_equal(game->world.turn, 1);
            assert_int_equal(health_lost(game), 0);
            assert_int_equal(wounds_of(game, 0), 0);
            assert_true(point_equal(monster(game, 0)->at, stood));
            assert_false(is_off_balance(game, 0));
        }

        game = facing_guardian(HERO_MASON, *glyph);
        assert_refused(game, "vd", "cannot be shoved");
        game->world.hero.at.x--;
        lay(game, EAST, TERRAIN_PILLAR);
        press(game, "vd");
        assert_int_equal(wounds_of(game, 0), hero_info(HERO_MASON)->power);
    }
}

TEST(a_monster_is_not_off_balance_twice_running) {
    Game *game = threatened(HERO_CHARMER, "...\n@T.\n...\n");
    press(game, "vd");
    assert_true(is_off_balance(game, 0));
    press(game, "vd");
    assert_false(is_off_balance(game, 0));
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_move_costs_its_food_or_only_the_turn_when_it_is_free),
        cmocka_unit_test(the_villager_has_no_move),
        cmocka_unit_test(a_vault_clears_a_monster_which_strikes_the_air_and_is_off_balance),
        cmocka_unit_test(a_vault_crosses_hazards_and_meets_the_ground_where_it_lands),
        cmocka_unit_test(a_vault_needs_room_above_and_ground_to_land_on),
        cmocka_unit_test(a_thrown_monster_takes_its_move_along_and_lands_it_on_another),
        cmocka_unit_test(a_monster_is_thrown_into_a_pit_or_onto_spikes),
        cmocka_unit_test(with_no_room_behind_or_roots_below_it_is_slammed),
        cmocka_unit_test(a_slam_into_another_monster_hurts_both),
        cmocka_unit_test(a_monster_that_is_braced_keeps_its_move_when_another_is_slammed_into_it),
        cmocka_unit_test(a_turned_monster_strikes_whichever_side_has_another),
        cmocka_unit_test(a_turn_has_its_reach_and_needs_a_clear_line),
        cmocka_unit_test(a_pillar_stops_a_shot_and_dazes_what_charges),
        cmocka_unit_test(a_rising_pillar_shoves_and_needs_clear_ground),
        cmocka_unit_test(a_third_pillar_fells_the_oldest),
        cmocka_unit_test(any_pillar_topples_for_nothing_on_the_cells_beyond),
        cmocka_unit_test(a_guardian_is_never_moved_or_left_off_balance_by_a_move),
        cmocka_unit_test(a_monster_is_not_off_balance_twice_running),
    };
    return cmocka_run_group_tests(tests, NULL, scenario_free);
}
