/* The Deep Well's own guardians, each drawn as J, and every hero's move against every guardian. */
#include "support/scenario.h"

#include <string.h>

enum { ROUND_TURNS = 24 };

static const char room[] = ".........\n"
                           ".........\n"
                           ".........\n"
                           "...J@....\n"
                           ".........\n"
                           ".........\n"
                           ".........\n";

static bool has_picture[MONSTER_COUNT];

static Game *facing(MonsterKind kind, const char *rows) {
    has_picture[kind] = true;
    return meet(HERO_WRESTLER, kind, rows);
}

static Game *enraged(Game *game) {
    monster(game, 0)->health = monster(game, 0)->max_health / 2;
    pose(game, 0, EAST, 1);
    rouse(game, 0);
    return game;
}

static void wait_unhurt(Game *game) {
    press(game, ".");
    game->world.hero.health = game->world.hero.max_health;
}

/* What it shows to a hero who only waits. */
static const char *round_of(Game *game, int turns) {
    static char names[LINE_SIZE];
    names[0] = '\0';
    for (int turn = 0; turn < turns; turn++, wait_unhurt(game))
        text_append(names, sizeof names, "%s%s", turn > 0 ? " " : "", intent_names[shown(game)]);
    return names;
}

TEST(the_miller_throws_dust_and_his_sweep_bursts_it) {
    Game *game = facing(MONSTER_MILLER, "....\n"
                                        "J@..\n"
                                        "....\n");
    press(game, ".");
    assert_marks(game, ".X..\n"
                       "JXd.\n"
                       ".X..\n");
    int burst = terrain_info(TERRAIN_DUST)->power;
    assert_int_equal(game_view(game)->forecast[EAST].damage, burst);
    assert_int_equal(game_view(game)->forecast[NORTH].damage, burst + ATTACK_OF(MONSTER_MILLER));
    assert_string_equal(round_of(facing(MONSTER_MILLER, room), 5), "dust strike wait push wait");
    assert_string_equal(round_of(enraged(facing(MONSTER_MILLER, room)), 6),
                        "dust strike push wait charge wait");
}

TEST(the_abbess_asks_the_hero_to_walk_and_then_to_stand) {
    Game *game = facing(MONSTER_ABBESS, "......\n"
                                        "J.@...\n"
                                        "......\n");
    assert_marks(game, ".XXX..\n"
                       "JXXX..\n"
                       ".XXX..\n");
    press(game, "dd");
    assert_marks(game, "....X.\n"
                       "J..X@X\n"
                       "....X.\n");
    press(game, ".");
    assert_int_equal(health_lost(game), 0);
    game = enraged(facing(MONSTER_ABBESS, room));
    press(game, "dd");
    assert_non_null(strstr(round_of(game, 2), "swap"));
}

TEST(the_furnace_lobs_and_breathes_and_at_half_health_walls_the_hero_in_first) {
    Game *game = facing(MONSTER_FURNACE, "J.@..\n"
                                         ".....\n");
    assert_marks(game, "JXXX.\n"
                       ".....\n");
    press(game, "s");
    assert_picture(game, "J.&..\n"
                         "..@..\n");
    assert_string_equal(round_of(facing(MONSTER_FURNACE, room), 5), "strike lob strike wait wait");
    assert_marks(enraged(facing(MONSTER_FURNACE, room)), ".........\n"
                                                         ".........\n"
                                                         "....X....\n"
                                                         "...J@....\n"
                                                         "....X....\n"
                                                         ".........\n"
                                                         ".........\n");
}

TEST(the_naga_draws_the_hero_in_and_moves_the_water) {
    Game *game = facing(MONSTER_NAGA, "J..@\n");
    terrace(game, "2220\n", 0);
    assert_marks(game, "JXXX\n");
    assert_string_equal(round_of(game, 5), "pull lunge strike sluice wait");
    assert_picture(game, "J@.~\n");
    assert_string_equal(round_of(enraged(facing(MONSTER_NAGA, room)), 7),
                        "foretell strike flood lunge strike sluice wait");
}

static bool move_spares_hero(Game *game) {
    int if_waiting = game_view(game)->forecast[FORECAST_WAIT].damage;
    Direction way = point_toward(game->world.hero.at, monster(game, 0)->at);
    Preview move = game_preview(game, (Command){COMMAND_HERO_MOVE, .direction = way});
    return !move.refusal && move.forecast.damage < if_waiting;
}

static int blows_that_the_move_spares(Game *game) {
    int spared = 0;
    for (int turn = 0; turn < ROUND_TURNS; turn++, wait_unhurt(game))
        spared += move_spares_hero(game);
    return spared;
}

static void check_pillar_falls_on(MonsterKind kind) {
    Game *game = meet(HERO_MASON, kind, "J.@\n");
    pose(game, 0, EAST, 2);
    press(game, "vava");
    assert_int_equal(wounds_of(game, 0), hero_info(HERO_MASON)->power);
}

TEST(every_heros_move_is_worth_something_against_every_guardian) {
    for (MonsterKind kind = 0; kind < MONSTER_COUNT; kind++) {
        if (!monster_info(kind)->guardian)
            continue;
        check_pillar_falls_on(kind);
        for (HeroKind hero = HERO_ACROBAT; hero < HERO_COUNT; hero++)
            if (hero != HERO_MASON &&
                (blows_that_the_move_spares(meet(hero, kind, room)) == 0 ||
                 blows_that_the_move_spares(enraged(meet(hero, kind, room))) == 0))
                fail_msg("to %s is no use against the %s", hero_info(hero)->move,
                         monster_info(kind)->name);
    }
}

/* Last, and the Village Well's are in guardians.c. */
TEST(no_guardian_is_without_a_picture) {
    for (MonsterKind kind = MONSTER_MAKARA + 1; kind < MONSTER_COUNT; kind++)
        if (!has_picture[kind] && monster_info(kind)->guardian)
            fail_msg("the %s has no test here", monster_info(kind)->name);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_miller_throws_dust_and_his_sweep_bursts_it),
        cmocka_unit_test(the_abbess_asks_the_hero_to_walk_and_then_to_stand),
        cmocka_unit_test(the_furnace_lobs_and_breathes_and_at_half_health_walls_the_hero_in_first),
        cmocka_unit_test(the_naga_draws_the_hero_in_and_moves_the_water),
        cmocka_unit_test(every_heros_move_is_worth_something_against_every_guardian),
        cmocka_unit_test(no_guardian_is_without_a_picture),
    };
    return cmocka_run_group_tests(tests, NULL, scenario_free);
}
