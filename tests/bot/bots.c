/* The bots: their choices on drawn maps, and small seeded simulations. */
#include "bot/expedition/surroundings.h"
#include "bot/tally.h"
#include "engine/observe.h"
#include "engine/rules/bodies.h"
#include "engine/rules/turn.h"
#include "engine/step.h"
#include "run/run.h"
#include "support/scenario.h"

static void play(Game *game, BotKind kind) {
    Tally tally = {0};
    tally_play(&tally, game, kind);
    assert_int_equal(tally.stuck, 0);
    tally_free(&tally);
}

static Command advice(const Game *game) {
    Bot *bot = bot_create(BOT_CAREFUL);
    Command command = bot_choose(bot, game_view(game));
    bot_destroy(bot);
    return command;
}

static int wins(GameSetup setup, BotKind kind, int games) {
    Tally tally = {0};
    for (setup.seed = 1; tally.games < games; setup.seed++)
        tally_play_setup(&tally, setup, kind);
    assert_int_equal(tally.stuck, 0);
    assert_int_equal(tally.broken_forecasts, 0);
    int won = tally.won;
    tally_free(&tally);
    return won;
}

static Game *with_a_laden_rat(void) {
    Game *game = expedition(".......\n"
                            "@....R.\n"
                            "<......\n");
    game->world.hero.food = 100;
    monster(game, 0)->carries = (Item){ITEM_RATION, 40};
    press(game, ".");
    return game;
}

TEST(careful_flanks_for_food_and_sneak_leaves) {
    Game *game = with_a_laden_rat();
    play(game, BOT_CAREFUL);
    assert_true(game->world.hero.food > 100);
    assert_int_equal(health_lost(game), 0);
    game = with_a_laden_rat();
    play(game, BOT_SNEAK);
    assert_int_equal(game->world.state, STATE_WON);
    assert_int_equal(game->world.hero.kills, 0);
}

TEST(careful_turns_a_key_drinks_and_takes_the_better_weapon) {
    Game *game = expedition("k@=.{.(\n"
                            "-<-----\n");
    game->world.hero.health = 5;
    give(game, ITEM_COMMON_WEAPON, 0);
    play(game, BOT_CAREFUL);
    assert_int_equal(game->world.hero.health, 5 + SPRING_HEALING);
    assert_int_equal(hero_weapon(&game->world.hero).kind, ITEM_RARE_WEAPON);
}

TEST(careful_throws_a_monster_down_a_pit_only_if_it_carries_nothing) {
    for (int laden = 0; laden <= 1; laden++) {
        Game *game = deep(HERO_WRESTLER, "_@T.<\n");
        game->world.hero.food = 100;
        monster(game, 0)->carries = (Item){laden ? ITEM_RATION : ITEM_NONE, laden * 40};
        rouse(game, 0);
        assert_int_equal(advice(game).kind == COMMAND_HERO_MOVE, !laden);
    }
}

TEST(careful_keeps_its_potion_at_a_full_health_that_is_low) {
    Game *game = expedition("@..<\n");
    game->world.hero.health = game->world.hero.max_health = 3;
    press(game, ".");
    assert_int_equal(advice(game).kind, COMMAND_MOVE);
}

TEST(a_bot_does_not_try_a_refused_move_again) {
    Game *game = deep(HERO_WRESTLER, "_@T.<\n");
    rouse(game, 0);
    assert_int_equal(advice(game).kind, COMMAND_HERO_MOVE);
    press(game, "vw");
    assert_int_not_equal(advice(game).kind, COMMAND_HERO_MOVE);
}

TEST(careful_drinks_rather_than_risk_death) {
    Game *game = expedition("@T<\n");
    game->world.hero.health = 4;
    rouse(game, 0);
    press(game, "a");
    assert_int_equal(advice(game).kind, COMMAND_POTION);
}

TEST(careful_bombs_a_guardian_rather_than_gamble_its_life) {
    Game *game = expedition("@..QX\n");
    game->world.hero.health = 3;
    game->world.hero.potions = 0;
    give(game, ITEM_BOMB, 1);
    monster(game, 0)->health = POWER_OF(ITEM_BOMB);
    pose(game, 0, WEST, 9);
    press(game, ".");
    Command command = advice(game);
    assert_int_equal(command.kind, COMMAND_USE);
    assert_int_equal(command.direction, EAST);
}

TEST(every_bot_fights_through_a_blocked_way) {
    for (BotKind kind = 0; kind < BOT_COUNT; kind++) {
        Game *game = expedition("@...Z...<\n");
        play(game, kind);
        assert_int_equal(game->world.state, STATE_WON);
    }
}

TEST(careful_finishes_the_tutorial) {
    assert_int_equal(wins((GameSetup){.tutorial = true}, BOT_CAREFUL, 10), 10);
}

TEST(careful_wins_the_classic_games) {
    GameSetup cavern_setup = {.mode = MODE_CAVERN};
    assert_between(wins((GameSetup){.mode = MODE_ROOMS}, BOT_CAREFUL, 20), 18, 20);
    assert_between(wins(cavern_setup, BOT_CAREFUL, 200), 180, 200);
    cavern_setup.difficulty = DIFFICULTY_HARD;
    assert_between(wins(cavern_setup, BOT_CAREFUL, 200), 80, 140);
}

TEST(only_careful_play_wins_expeditions) {
    assert_between(wins((GameSetup){0}, BOT_CAREFUL, 12), 4, 12);
    for (BotKind kind = BOT_TIMID; kind <= BOT_SNEAK; kind++)
        assert_between(wins((GameSetup){0}, kind, 8), 0, 3);
    assert_between(wins((GameSetup){0}, BOT_PLANNER, 5), 4, 5);
}

TEST(the_reveal_changes_no_move) {
    for (Mode mode = 0; mode < MODE_COUNT; mode++) {
        Run *plain = run_create((GameSetup){.mode = mode, .seed = 3});
        Run *revealed = run_create((GameSetup){.mode = mode, .seed = 3});
        run_set_reveal(revealed, true);
        for (int moves = 0; moves < 300; moves++) {
            run_bot_step(plain, BOT_CAREFUL);
            run_bot_step(revealed, BOT_CAREFUL);
            assert_true(point_equal(run_view(plain)->hero.at, run_view(revealed)->hero.at));
            assert_string_equal(run_view(plain)->status, run_view(revealed)->status);
        }
        assert_true(run_view(revealed)->revealed);
        run_destroy(plain);
        run_destroy(revealed);
    }
}

TEST(the_tally_counts_deaths_by_cause) {
    Tally tally = {0};
    Game *game = expedition("@......<\n");
    game->world.hero.food = 3;
    tally_play(&tally, game, BOT_CAREFUL);
    tally_play(&tally, expedition("@...<\n"), BOT_CAREFUL);
    assert_int_equal(tally.games, 2);
    assert_int_equal(tally.turns, 3 + 4);
    assert_int_equal(tally_median_won_turns(&tally), 4);
    assert_int_equal(tally.deaths_on_first_floor, 1);
    assert_string_equal(tally.deaths.items[0].cause, "starvation");
    tally_free(&tally);
}

TEST(the_tally_notices_a_broken_forecast) {
    Tally tally = {0};
    Game *game = expedition("@^<\n");
    game->view.forecast[EAST].damage = 0;
    tally_play(&tally, game, BOT_BRAWLER);
    assert_int_equal(tally.broken_forecasts, 1);
    tally_free(&tally);
}

/* Changes all that the hero does not know: unseen ground, unseen monsters and the dice. */
static int scramble_the_hidden(Game *game, Rng *rng) {
    World *world = &game->world;
    const View *view = game_view(game);
    int changed = 0;
    world->dice.state = rng_next(rng);
    for (Point at = {0, 0}; at.y < view->height; at.y++) {
        for (at.x = 0; at.x < view->width; at.x++) {
            Cell *cell = grid_cell(&world->grid, at);
            /* A blow out of the dark is shown, and so is not hidden. */
            if (view_cell(view, at).seen != SEEN_NEVER || point_distance(at, view->hero.at) < 16)
                continue;
            if (cell->occupant > 0)
                monster_remove(world, monster_at(world, at));
            *cell = (Cell){.terrain = rng_percent(rng, 50) ? TERRAIN_FLOOR : TERRAIN_SPIKES,
                           .item = rng_percent(rng, 20) ? ITEM_POTION : ITEM_NONE};
            changed++;
        }
    }
    return changed;
}

/* Close by, only what lies in no line of sight or blow can be changed: here, the unseen items. */
static void scatter_unseen_potions(Game *game) {
    for (int i = 0; i < game->view.width * game->view.height; i++)
        if (game->view.cells[i].seen == SEEN_NEVER && game->world.grid.cells[i].item != ITEM_NONE)
            game->world.grid.cells[i].item = ITEM_POTION;
}

static void relabel_unseen_stairs(Game *game) {
    for (int i = 0; i < game->world.ways.count; i++)
        if (view_cell(&game->view, game->world.ways.items[i].at).seen == SEEN_NEVER)
            game->world.ways.items[i].feature = FEATURE_SPRING;
}

/* Returns how many cells it changed. */
static int play_beside_twin(Game *game, BotKind kind, int turns, Rng *rng) {
    Bot *bot = bot_create(kind);
    Bot *twin_bot = bot_create(kind);
    int changed = 0;
    while (game->world.state == STATE_PLAYING && game->world.turn < turns) {
        Game *twin = game_copy(game);
        changed += scramble_the_hidden(twin, rng);
        scatter_unseen_potions(twin);
        relabel_unseen_stairs(twin);
        observe_scene(twin);
        Command command = bot_choose(bot, game_view(game));
        Command twin_command = bot_choose(twin_bot, game_view(twin));
        assert_memory_equal(&command, &twin_command, sizeof command);
        game_destroy(twin);
        game_step(game, command);
    }
    bot_destroy(bot);
    bot_destroy(twin_bot);
    return changed;
}

TEST(a_bots_choice_does_not_depend_on_the_unseen_map_or_the_dice) {
    Rng rng = {1};
    int changed = 0;
    for (uint64_t seed = 0; seed < 6; seed++) {
        Game *game = game_create((GameSetup){.seed = seed});
        changed += play_beside_twin(game, seed % 2 ? BOT_PLANNER : BOT_CAREFUL, 600, &rng);
        game_destroy(game);
    }
    assert_true(changed > 100000);
}

TEST(nor_does_it_on_any_floor_of_the_deep_well) {
    Rng rng = {1};
    int changed = 0;
    for (int i = 0; i < deep_well.floor_count; i++) {
        HeroKind hero = (HeroKind)(HERO_ACROBAT + i % (HERO_COUNT - HERO_ACROBAT));
        Game *game = arrive((GameSetup){.hero = hero}, deep_well.floors[i].place);
        changed += play_beside_twin(game, i % 5 ? BOT_CAREFUL : BOT_PLANNER, 80, &rng);
    }
    assert_true(changed > 100000);
}

TEST(an_imagined_world_plays_the_next_turn_as_the_real_one_does) {
    Surroundings near = {0};
    int hurts = 0;
    for (uint64_t seed = 0; seed < 40; seed++) {
        Game *game = game_create((GameSetup){.seed = seed});
        Bot *bot = bot_create(BOT_BRAWLER);
        while (game->world.state == STATE_PLAYING) {
            surroundings_imagine(&near, game_view(game));
            world_step_rolled(&near.world, (Command){.kind = COMMAND_WAIT}, 1);
            assert_int_equal(near.world.step.damage_taken,
                             game->view.forecast[FORECAST_WAIT].damage);
            hurts += near.world.step.damage_taken > 0;
            game_step(game, bot_choose(bot, game_view(game)));
        }
        bot_destroy(bot);
        game_destroy(game);
    }
    assert_true(hurts > 1000);
    world_free(&near.world);
}

TEST(each_hero_can_win_the_deep_well_with_a_move_that_no_bot_was_taught) {
    for (HeroKind hero = HERO_ACROBAT; hero < HERO_COUNT; hero++) {
        Tally tally = {0};
        for (uint64_t seed = 1; tally.won == 0 && seed <= 10; seed++)
            tally_play_setup(&tally, (GameSetup){.well = WELL_DEEP, .hero = hero, .seed = seed},
                             BOT_CAREFUL);
        assert_int_equal(tally.won, 1);
        assert_int_equal(tally.stuck + tally.broken_forecasts, 0);
        assert_between((int)tally.won_measures.move_uses, 20, 500);
        tally_free(&tally);
    }
}

TEST(the_brawler_does_not_get_stuck_in_deep_water) {
    Game *game = game_create((GameSetup){.well = WELL_DEEP, .seed = 700173});
    play(game, BOT_BRAWLER);
    assert_int_equal(game->world.state, STATE_DEAD);
    game_destroy(game);
    assert_between(wins((GameSetup){.well = WELL_DEEP}, BOT_BRAWLER, 200), 0, 20);
}

TEST(careful_never_walks_into_certain_death_while_a_step_is_safe) {
    int close_calls = 0;
    for (uint64_t seed = 1; seed <= 12; seed++) {
        Game *game = game_create((GameSetup){.well = WELL_DEEP, .seed = seed});
        Bot *bot = bot_create(BOT_CAREFUL);
        while (game->world.state == STATE_PLAYING) {
            Command command = bot_choose(bot, game_view(game));
            bool can_live = false;
            for (Direction way = NORTH; way < DIRECTION_COUNT; way++) {
                Preview step = game_preview(game, command_move(way));
                can_live = can_live || (!step.refusal && !step.forecast.fatal);
            }
            close_calls += can_live && game->view.forecast[FORECAST_WAIT].fatal;
            if (can_live && !turn_is_gamble(&game->world, command))
                assert_false(game_preview(game, command).forecast.fatal);
            game_step(game, command);
        }
        bot_destroy(bot);
        game_destroy(game);
    }
    assert_true(close_calls > 10);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(careful_flanks_for_food_and_sneak_leaves),
        cmocka_unit_test(careful_turns_a_key_drinks_and_takes_the_better_weapon),
        cmocka_unit_test(careful_throws_a_monster_down_a_pit_only_if_it_carries_nothing),
        cmocka_unit_test(careful_keeps_its_potion_at_a_full_health_that_is_low),
        cmocka_unit_test(a_bot_does_not_try_a_refused_move_again),
        cmocka_unit_test(careful_drinks_rather_than_risk_death),
        cmocka_unit_test(careful_bombs_a_guardian_rather_than_gamble_its_life),
        cmocka_unit_test(every_bot_fights_through_a_blocked_way),
        cmocka_unit_test(careful_finishes_the_tutorial),
        cmocka_unit_test(careful_wins_the_classic_games),
        cmocka_unit_test(only_careful_play_wins_expeditions),
        cmocka_unit_test(the_reveal_changes_no_move),
        cmocka_unit_test(the_tally_counts_deaths_by_cause),
        cmocka_unit_test(the_tally_notices_a_broken_forecast),
        cmocka_unit_test(a_bots_choice_does_not_depend_on_the_unseen_map_or_the_dice),
        cmocka_unit_test(nor_does_it_on_any_floor_of_the_deep_well),
        cmocka_unit_test(an_imagined_world_plays_the_next_turn_as_the_real_one_does),
        cmocka_unit_test(each_hero_can_win_the_deep_well_with_a_move_that_no_bot_was_taught),
        cmocka_unit_test(the_brawler_does_not_get_stuck_in_deep_water),
        cmocka_unit_test(careful_never_walks_into_certain_death_while_a_step_is_safe),
    };
    return cmocka_run_group_tests(tests, NULL, scenario_free);
}
