/* A run of the Deep Well is saved, continued and replayed exactly. */
#include "support/check.h"
#include "support/player.h"

#include "engine/game_state.h"

typedef struct {
    int aims, moving_waters, pillars;
} Breaks;

static Storage kept(void) {
    return (Storage){.save_path = home("run.save"), .record_path = home("run.rec")};
}

/* At the edge of a basin, beside its sluice. */
static Run *beside_sluice(HeroKind kind, uint64_t seed) {
    Game *game = game_create((GameSetup){.well = WELL_DEEP, .hero = kind, .seed = seed});
    World *world = &game->world;
    world->hero.health = world->hero.max_health = 200;
    for (int i = 0; i < world->grid.width * world->grid.height; i++) {
        Point at = {i % world->grid.width, i / world->grid.width};
        for (Direction way = NORTH; way < DIRECTION_COUNT; way++)
            if (grid_terrain(&world->grid, point_step(at, way)) == TERRAIN_SLUICE &&
                grid_terrain(&world->grid, at) == TERRAIN_FLOOR &&
                !grid_get(&world->grid, at).occupant)
                world->hero.at = at;
    }
    game_step(game, (Command){.kind = COMMAND_NONE});
    return run_create_for(game);
}

static void compare_with_unbroken(HeroKind kind, uint64_t seed, Breaks *breaks) {
    static const char keys[] = "wasdwasd.vv";
    Rng rng = {seed};
    Error error;
    Run *unbroken = beside_sluice(kind, seed);
    Run *broken = beside_sluice(kind, seed);
    assert_true(run_keep(broken, kept(), &error));
    for (int pressed = 0; pressed < 60 && run_view(unbroken)->state == STATE_PLAYING; pressed++) {
        const View *view = run_view(unbroken);
        bool water_moves = view->water != view->next_water;
        if (water_moves || rng_percent(&rng, 15)) {
            breaks->aims += run_awaits_key(unbroken);
            breaks->moving_waters += water_moves;
            breaks->pillars += view->hero.pillar_count > 0;
            assert_string_equal(next_warning(broken), "");
            run_destroy(broken);
            broken = continued_run(kept());
            assert_int_equal(run_awaits_key(broken), run_awaits_key(unbroken));
        }
        char key = keys[rng_range(&rng, 0, (int)sizeof keys - 2)];
        run_key(unbroken, key);
        run_key(broken, key);
        assert_same_scene(run_view(broken), run_view(unbroken));
    }
    run_key(broken, 'q');
    run_destroy(broken);
    run_destroy(unbroken);
    shell_output("rm -f run.*");
}

TEST(it_goes_on_the_same_from_mid_aim_moving_water_and_standing_pillars) {
    Breaks breaks = {0};
    for (uint64_t seed = 0; seed < 12; seed++)
        compare_with_unbroken((HeroKind)(HERO_ACROBAT + seed % (HERO_COUNT - HERO_ACROBAT)), seed,
                              &breaks);
    assert_true(breaks.aims > 0 && breaks.moving_waters > 0 && breaks.pillars > 0);
}

TEST(its_recording_shows_every_turn_as_it_was) {
    enum { MOVES = 150 };
    static View seen[MOVES];
    for (HeroKind kind = HERO_ACROBAT; kind < HERO_COUNT; kind++) {
        Run *run = kept_run((GameSetup){.well = WELL_DEEP, .hero = kind, .seed = 3},
                            (Storage){.record_path = home(hero_info(kind)->name)});
        int count = 0;
        for (; count < MOVES && run_view(run)->state == STATE_PLAYING; count++) {
            run_bot_step(run, BOT_CAREFUL);
            view_assign(&seen[count], run_view(run));
        }
        run_destroy(run);
        Replay *replay = opened_replay(home(hero_info(kind)->name));
        for (int i = 0; i < count; i++) {
            assert_true(replay_step(replay, 1));
            assert_same_scene(replay_view(replay), &seen[i]);
            assert_int_equal(replay_view(replay)->hero.pillar_count, seen[i].hero.pillar_count);
            assert_int_equal(replay_view(replay)->next_water, seen[i].next_water);
            view_free(&seen[i]);
        }
        replay_close(replay);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        PLAYER_TEST(it_goes_on_the_same_from_mid_aim_moving_water_and_standing_pillars),
        PLAYER_TEST(its_recording_shows_every_turn_as_it_was),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
