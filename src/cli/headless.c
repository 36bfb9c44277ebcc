#include "cli/headless.h"

#include "cli/solve.h"
#include "cli/start.h"
#include "store/codecs/view_json.h"
#include "system/process.h"

#include <errno.h>
#include <string.h>

/* A failed save is reported within this long even if no key follows it. */
enum { WARNING_WAIT_MILLISECONDS = 1000 };

typedef struct {
    const Options *options;
    Series series;
    int games_begun;
    Run *run;
    Status status;
    bool json;
    bool on_screen; /* the text that was last printed is still true */
    bool has_reader;
} Headless;

static bool goes_on(const Headless *play) {
    return play->status == STATUS_OK && play->has_reader && !process_should_stop() &&
           run_is_open(play->run);
}

static void show_warnings(Headless *play) {
    for (Error warning; run_take_warning(play->run, &warning);)
        output_warning(&warning);
}

static void show_change(Headless *play) {
    play->on_screen = false;
    if (play->json) {
        output_json(view_json(run_view(play->run)));
        play->has_reader = output_flush();
    }
    show_warnings(play);
}

static void show_screen(Headless *play) {
    if (play->json || play->on_screen)
        return;
    output_screen(run_view(play->run));
    play->on_screen = true;
    play->has_reader = output_flush();
}

/* Takes over `run`, which is new. */
static void begin_game(Headless *play, Run *run) {
    Error error;
    run_destroy(play->run);
    play->run = run;
    play->games_begun++;
    if (run_keep(run, start_storage(play->options), &error))
        show_change(play);
    else
        play->status = output_failure(&error);
}

static void end_game(Headless *play) {
    run_flush(play->run);
    show_warnings(play);
    show_screen(play);
    if (options_have(play->options, OPTION_WAY_OUT) && play->has_reader)
        solve_print_way_out(play->run, play->json);
}

static bool has_next_game(const Headless *play) {
    return play->games_begun < play->options->games;
}

/* The next game follows unasked, so that a reader never has to tell whether to wait for it. */
static void show_move(Headless *play) {
    show_change(play);
    if (run_is_open(play->run) || !has_next_game(play))
        return;
    end_game(play);
    begin_game(play, run_create_for(series_game(&play->series, play->games_begun)));
}

static void play_keys(Headless *play, const char *keys, size_t length) {
    static const char byte_order_mark[] = {'\xEF', '\xBB', '\xBF'};
    bool marked = length >= sizeof byte_order_mark &&
                  memcmp(keys, byte_order_mark, sizeof byte_order_mark) == 0;
    for (size_t i = marked ? sizeof byte_order_mark : 0; i < length && goes_on(play); i++) {
        if (!run_byte_is_key(keys[i]))
            continue;
        run_key(play->run, keys[i]);
        show_move(play);
    }
}

static void play_input(Headless *play) {
    bool terminal = process_is_terminal(stdin);
    if (terminal)
        show_screen(play);
    for (InputResult input = INPUT_READ; input != INPUT_ENDED && goes_on(play);) {
        char keys[4096];
        size_t length = sizeof keys;
        input = process_read_input(keys, &length, WARNING_WAIT_MILLISECONDS);
        if (input == INPUT_FAILED) {
            Error error;
            error_set(&error, "cannot read keys from standard input: %s", strerror(errno));
            play->status = output_failure(&error);
        }
        play_keys(play, keys, length);
        show_warnings(play);
        if (terminal && input == INPUT_READ) {
            play->on_screen = false;
            show_screen(play);
        }
    }
}

/* False if the bot cannot finish it. */
static bool play_bot_game(Headless *play) {
    int game = play->games_begun;
    int cap = bot_turn_cap(run_hero_view(play->run));
    for (int moves = 0; goes_on(play) && play->games_begun == game; moves++) {
        if (run_hero_view(play->run)->state == STATE_DEAD) /* in a puzzle, which stays open */
            return false;
        if (moves == cap) {
            Error warning;
            error_set(&warning, "the bot has not finished after %d moves, and stops here", cap);
            output_warning(&warning);
            return false;
        }
        run_bot_step(play->run, play->options->bot);
        show_move(play);
    }
    return true;
}

static void play_bot(Headless *play) {
    while (goes_on(play)) {
        if (play_bot_game(play))
            continue;
        if (!has_next_game(play))
            return;
        run_command(play->run, (Command){.kind = COMMAND_QUIT});
        show_move(play);
    }
}

static void play_to_end(Headless *play) {
    const char *keys = play->options->value[OPTION_KEYS];
    if (keys)
        play_keys(play, keys, strlen(keys));
    if (options_have(play->options, OPTION_AUTOPLAY))
        play_bot(play);
    else if (!keys)
        play_input(play);
    end_game(play);
}

static void begin_first_game(Headless *play) {
    Error error;
    if (!process_catch_signals(&error)) {
        play->status = output_failure(&error);
    } else if (play->run) {
        play->games_begun++;
        show_change(play);
    } else {
        begin_game(play, run_create_for(series_game(&play->series, 0)));
    }
}

Status headless_play(const Options *options) {
    Headless play = {
        .options = options, .json = options_have(options, OPTION_JSON), .has_reader = true};
    play.status = options_have(options, OPTION_CONTINUE)
                      ? start_resumed(options, &play.run)
                      : series_open(options, start_seed(options), &play.series);
    if (play.status != STATUS_OK)
        return play.status;
    begin_first_game(&play);
    if (play.status == STATUS_OK)
        play_to_end(&play);
    run_destroy(play.run);
    series_free(&play.series);
    return play.status;
}

Status headless_replay(const Options *options) {
    Error error;
    Replay *replay = replay_open(options->value[OPTION_REPLAY], &error);
    if (!replay)
        return output_failure(&error);
    if (replay_warning(replay)) {
        error_set(&error, "%s", replay_warning(replay));
        output_warning(&error);
    }
    if (options_have(options, OPTION_JSON)) {
        do
            output_json(view_json(replay_view(replay)));
        while (output_flush() && replay_step(replay, 1));
    } else {
        replay_seek_frame(replay, replay_frame_count(replay) - 1);
        output_screen(replay_view(replay));
    }
    replay_close(replay);
    return STATUS_OK;
}
