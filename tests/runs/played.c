/* Keys and commands: what the window does can be typed, and its recordings say how. */
#include "store/codecs/command_keys.h"
#include "support/check.h"
#include "support/player.h"

static void assert_spelling_reads_back(const View *view, Command command) {
    Keystrokes keys = command_to_keys(view, command);
    Command read;
    assert_int_equal(command_from_keys(view, keys.text, &read), KEYS_WHOLE);
    assert_int_equal(read.kind, command.kind);
    assert_int_equal(read.slot, command.slot);
    assert_int_equal(read.direction, command.direction);
}

TEST(every_legal_command_has_keys_that_mean_it) {
    Game *game = game_create((GameSetup){.seed = 1});
    Bot *bot = bot_create(BOT_CAREFUL);
    int aimed = 0;
    while (game_view(game)->state == STATE_PLAYING && game_view(game)->turn < 1000) {
        LegalCommand legal[MOST_COMMANDS];
        for (int i = game_list_legal(game, legal) - 1; i >= 0; i--) {
            assert_spelling_reads_back(game_view(game), legal[i].command);
            aimed += legal[i].command.kind == COMMAND_USE && legal[i].command.direction != NORTH;
        }
        game_step(game, bot_choose(bot, game_view(game)));
    }
    assert_true(aimed > 0);
    bot_destroy(bot);
    game_destroy(game);
}

/* In every way that the window has of changing a run. */
static void play_as_the_window_does(Run *run, Rng *rng) {
    for (int round = 0; round < 12; round++) {
        run_explore(run);
        while (run_walk_step(run))
            continue;
        play_bot(run, 10);
        run_set_reveal(run, round % 2);
        Command any = {.kind = (CommandKind)rng_range(rng, COMMAND_NONE, COMMAND_DROP)};
        any.direction = (Direction)rng_range(rng, NORTH, WEST);
        any.slot = rng_range(rng, 0, 1);
        run_command(run, any);
    }
}

TEST(the_keys_in_a_recording_play_its_game_again_across_a_resume) {
    for (Mode mode = 0; mode < MODE_COUNT; mode++) {
        GameSetup setup = {.mode = mode, .seed = 3};
        Storage storage = {.player_folder = true};
        Rng rng = rng_stream(mode, STREAM_DICE, 0);
        Run *run = kept_run(setup, storage);
        play_keys(run, ".g");
        run_destroy(run);
        run = continued_run(storage);
        play_as_the_window_does(run, &rng);
        run_command(run, (Command){.kind = COMMAND_QUIT});

        Error error;
        Replay *replay = run_replay(run, &error);
        Run *again = run_create(setup);
        do {
            const KeystrokesList *played = &replay_view(replay)->run.played;
            for (int i = 0; i < played->count; i++)
                play_keys(again, played->items[i].text);
        } while (replay_step(replay, 1));
        assert_true(run_view(run)->turn > 10);
        assert_same_scene(run_hero_view(again), run_hero_view(run));
        replay_close(replay);
        run_destroy(again);
        run_destroy(run);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_legal_command_has_keys_that_mean_it),
        PLAYER_TEST(the_keys_in_a_recording_play_its_game_again_across_a_resume),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
