#include "cli/headless.h"

#include "cli/process.h"
#include "cli/start.h"
#include "store/codecs/view_json.h"

#include <errno.h>
#include <string.h>
#include <unistd.h>

/* A failed save is reported within this long even if no key follows it. */
enum { WARNING_WAIT_MILLISECONDS = 1000 };

typedef struct {
    Run *run;
    bool json;
    bool on_screen; /* the text that was last printed is still true */
    bool has_reader;
} Headless;

static bool goes_on(const Headless *play) {
    return play->has_reader && !process_should_stop() &&
           run_hero_view(play->run)->state == STATE_PLAYING;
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

static void play_keys(Headless *play, const char *keys, size_t length) {
    static const char byte_order_mark[] = {'\xEF', '\xBB', '\xBF'};
    bool marked = length >= sizeof byte_order_mark &&
                  memcmp(keys, byte_order_mark, sizeof byte_order_mark) == 0;
    for (size_t i = marked ? sizeof byte_order_mark : 0; i < length && goes_on(play); i++) {
        if (!run_byte_is_key(keys[i]))
            continue;
        run_key(play->run, keys[i]);
        show_change(play);
    }
}

static bool play_input(Headless *play, Error *error) {
    bool terminal = isatty(STDIN_FILENO);
    if (terminal)
        show_screen(play);
    while (goes_on(play)) {
        if (!process_wait_for_input(WARNING_WAIT_MILLISECONDS)) {
            show_warnings(play);
            continue;
        }
        char keys[4096];
        ssize_t length = read(STDIN_FILENO, keys, sizeof keys);
        if (length < 0 && (errno == EINTR || errno == EAGAIN))
            continue;
        if (length == 0 || (length < 0 && terminal && errno == EIO)) /* the terminal is gone */
            break;
        if (length < 0)
            return error_set(error, "cannot read keys from standard input: %s", strerror(errno));
        play_keys(play, keys, (size_t)length);
        if (terminal) {
            play->on_screen = false;
            show_screen(play);
        }
    }
    return true;
}

static void play_bot(Headless *play, BotKind bot) {
    int cap = bot_turn_cap(run_hero_view(play->run));
    for (int moves = 0; moves < cap && goes_on(play); moves++) {
        run_bot_step(play->run, bot);
        show_change(play);
    }
    if (goes_on(play)) {
        Error warning;
        error_set(&warning, "the bot has not finished after %d moves, and stops here", cap);
        output_warning(&warning);
    }
}

static Status play_run(const Options *options, Run *run) {
    Headless play = {.run = run, .json = options_have(options, OPTION_JSON), .has_reader = true};
    const char *keys = options->value[OPTION_KEYS];
    Error error;
    bool input_was_read = true;
    show_change(&play);
    if (keys)
        play_keys(&play, keys, strlen(keys));
    if (options_have(options, OPTION_AUTOPLAY))
        play_bot(&play, options->bot);
    else if (!keys)
        input_was_read = play_input(&play, &error);
    run_flush(run);
    show_warnings(&play);
    show_screen(&play);
    return input_was_read ? STATUS_OK : output_failure(&error);
}

Status headless_play(const Options *options) {
    Run *run = NULL;
    Diagnostics warnings = {0};
    Status status = start_run(options, &run, &warnings);
    ARRAY_FREE(warnings);
    if (status != STATUS_OK)
        return status;
    Error error;
    if (process_catch_signals(&error) &&
        (options_have(options, OPTION_CONTINUE) || run_keep(run, start_storage(options), &error)))
        status = play_run(options, run);
    else
        status = output_failure(&error);
    run_destroy(run);
    return status;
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
