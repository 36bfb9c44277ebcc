#include "store/runs/recorder.h"
#include "support/check.h"
#include "support/player.h"

#include <string.h>

typedef ARRAY(char *) Lines;

static const GameSetup rooms = {.mode = MODE_ROOMS, .seed = 7};

static void free_lines(Lines *lines) {
    for (int i = 0; i < lines->count; i++)
        free(lines->items[i]);
    ARRAY_FREE(*lines);
}

static void assert_shows(const Replay *replay, const Lines *lines) {
    char *line = view_line(replay_view(replay));
    assert_string_equal(line, lines->items[replay_frame(replay)]);
    free(line);
}

/* A bot's game, with the reveal, exploring and idle keys mixed in. */
static Lines record_game(GameSetup setup, int frames) {
    Lines lines = {0};
    Rng whims = {setup.seed};
    Run *run = kept_run(setup, (Storage){.record_path = home("film")});
    ARRAY_PUSH(lines, view_line(run_view(run)));
    while (lines.count < frames && run_view(run)->state == STATE_PLAYING) {
        if (rng_percent(&whims, 5))
            run_key(run, "`eg?"[rng_range(&whims, 0, 3)]);
        else
            run_bot_step(run, BOT_CAREFUL);
        ARRAY_PUSH(lines, view_line(run_view(run)));
    }
    assert_string_equal(next_warning(run), "");
    run_destroy(run);
    return lines;
}

/* A window redraws only the cells that are listed. */
static void assert_changes_are_listed(View *drawn, const View *view) {
    assert_true(view->new_floor || drawn->cells);
    if (view->new_floor || !drawn->cells)
        view_assign(drawn, view);
    for (int i = 0; i < view->changed.count; i++)
        drawn->cells[view_index(view, view->changed.items[i])] =
            view_cell(view, view->changed.items[i]);
    assert_memory_equal(drawn->cells, view->cells,
                        (size_t)view->width * (size_t)view->height * sizeof(ViewCell));
}

TEST(every_frame_is_what_was_shown_forward_backward_and_by_jumps) {
    for (Mode mode = 0; mode < MODE_COUNT; mode++) {
        Lines lines = record_game((GameSetup){.mode = mode, .seed = 4}, 800);
        Replay *replay = opened_replay(home("film"));
        View drawn = {0};
        assert_int_equal(replay_frame_count(replay), lines.count);
        assert_null(replay_warning(replay));
        do {
            assert_shows(replay, &lines);
            assert_changes_are_listed(&drawn, replay_view(replay));
        } while (replay_step(replay, 1));
        assert_int_equal(replay_frame(replay), lines.count - 1);
        for (int i = 0; i < 10 && replay_step(replay, -1); i++)
            assert_shows(replay, &lines);
        Rng jumps = {1};
        for (int i = 0; i < 30; i++) {
            replay_seek_frame(replay, rng_range(&jumps, -5, lines.count + 5));
            assert_shows(replay, &lines);
            assert_changes_are_listed(&drawn, replay_view(replay));
        }
        view_free(&drawn);
        replay_close(replay);
        free_lines(&lines);
    }
}

/* Frames 2n and 2n + 1 have turn n, and each floor takes 50 turns. */
static void record_descent(void) {
    Run *run = run_create((GameSetup){.seed = 1});
    Summary summary = run_summary(run);
    Error error;
    Recorder *recorder = recorder_create(home("film"), &summary, &error);
    View view = *run_view(run);
    for (int frame = 0; frame < 300; frame++) {
        view.turn = frame / 2;
        view.depth = 1 + frame / 100;
        assert_true(recorder_add(recorder, &view, &error));
    }
    recorder_collect(recorder);
    assert_true(recorder_write(recorder, true, &error));
    recorder_destroy(recorder);
    run_destroy(run);
}

TEST(a_seek_finds_the_first_frame_of_a_turn_or_floor) {
    record_descent();
    Replay *replay = opened_replay(home("film"));
    assert_int_equal(replay_last_floor(replay), 3);
    replay_seek_floor(replay, 2);
    assert_int_equal(replay_frame(replay), 100);
    replay_seek_floor(replay, 9);
    assert_int_equal(replay_frame(replay), 200);
    replay_seek_turn(replay, replay_last_turn(replay) - 20);
    assert_int_equal(replay_frame(replay), 258);
    assert_int_equal(replay_view(replay)->turn, 129);
    replay_seek_turn(replay, 1000);
    assert_false(replay_step(replay, 1));
    replay_seek_turn(replay, -20);
    assert_false(replay_step(replay, -1));
    replay_close(replay);
}

TEST(a_run_can_be_watched_from_its_end_screen) {
    Run *run = kept_run(rooms, (Storage){.player_folder = true});
    play_keys(run, "..q");
    Error error;
    Replay *replay = run_replay(run, &error);
    assert_null(replay_warning(replay));
    replay_step(replay, 3);
    assert_same_scene(replay_view(replay), run_view(run));
    replay_close(replay);
    run_destroy(run);
}

TEST(a_headless_replay_prints_exactly_what_the_run_printed_across_resumes) {
    for (Mode mode = 0; mode < MODE_COUNT; mode++) {
        shell_output("play() { stepwell --headless --json --save run.save --record film \"$@\"; }\n"
                     "{ play --mode %s --seed 18446744073709551615 --reveal --keys 'd`e.g' &&\n"
                     "  play --continue --keys '1?s' && play --continue --reveal --keys '`wq'\n"
                     "} >printed && stepwell --headless --json --replay film | cmp - printed",
                     mode_names[mode]);
        assert_string_equal(shell_output("wc -l <printed"), "14\n");
    }
}

TEST(resuming_drops_the_turns_that_the_save_missed) {
    Storage storage = {.save_path = home("run.save"), .record_path = home("film")};
    Run *run = kept_run(rooms, storage);
    play_keys(run, "..");
    run_flush(run);
    shell_output("cp run.save early");
    play_keys(run, "...");
    run_destroy(run);
    shell_output("mv early run.save");
    run_destroy(continued_run(storage));
    Replay *replay = opened_replay(home("film"));
    assert_int_equal(replay_last_turn(replay), 2);
    assert_int_equal(replay_frame_count(replay), 4);
    replay_close(replay);
}

TEST(a_damaged_recording_is_set_aside_and_the_run_goes_on) {
    Storage storage = {.save_path = home("run.save"), .record_path = home("film")};
    Run *run = kept_run(rooms, storage);
    play_keys(run, "...");
    run_destroy(run);
    tamper(home("film"), 3, "turn", "-1");
    run = continued_run(storage);
    assert_contains(next_warning(run), "set aside");
    run_destroy(run);
    Replay *replay = opened_replay(home("film"));
    assert_int_equal(replay_frame_count(replay), 3);
    assert_int_equal(replay_last_turn(replay), 3);
    replay_close(replay);
}

TEST(a_recording_cut_at_any_length_plays_its_whole_frames_with_a_warning) {
    Lines lines = record_game(rooms, 12);
    Bytes bytes = read_bytes(home("film"));
    int frames = 0;
    for (int length = 0; length < bytes.count; length += 3) {
        write_bytes(home("film"), bytes.items, length);
        Error error;
        Replay *replay = replay_open(home("film"), &error);
        assert_true(replay || frames == 0);
        if (replay) {
            assert_between(replay_frame_count(replay), frames, lines.count);
            frames = replay_frame_count(replay);
            assert_contains(replay_warning(replay), "cut short");
            replay_seek_frame(replay, frames);
            assert_shows(replay, &lines);
        }
        replay_close(replay);
    }
    assert_int_equal(frames, lines.count);
    free_lines(&lines);
    ARRAY_FREE(bytes);
}

TEST(a_replay_prints_the_values_of_its_own_day) {
    shell_output("printf 'map expedition\\n@q..$\\n.....\\n..S..\\n<....\\n' >level && "
                 "stepwell --headless --record film --keys d level");
    tamper(home("film"), 2, "attack", "41");
    tamper(home("film"), 2, "defence", "42");
    tamper(home("film"), 1, "monsters/0/patrol", "\"nnnnnnn\"");
    char catalogue[4096] = "";
    for (ItemKind kind = 0; kind < ITEM_COUNT; kind++)
        text_append(catalogue, sizeof catalogue,
                    "%s{\"kind\":\"%s\",\"price\":43,\"aimed\":false}%s", kind == 0 ? "[" : ",",
                    item_info(kind)->name, kind == ITEM_COUNT - 1 ? "]" : "");
    tamper(home("film"), 1, "catalogue", catalogue);

    json_t *lines = shell_parse_lines(shell_output("stepwell --headless --json --replay film"));
    int attack = 0, defence = 0, price = 0, aimed = 1;
    json_t *round = NULL;
    assert_int_equal(json_unpack(json_array_get(lines, 1),
                                 "{s:{s:i, s:i, s:[{s:b}]}, s:[{s:i}], s:[{s:o}]}", "hero",
                                 "attack", &attack, "defence", &defence, "inventory", "aimed",
                                 &aimed, "items", "price", &price, "monsters", "round", &round),
                     0);
    assert_int_equal(attack, 41);
    assert_int_equal(defence, 42);
    assert_int_equal(price, 43);
    assert_false(aimed);
    assert_int_equal(json_array_size(round), 7);

    tamper(home("film"), 1, "monsters/0/patrol", "\"up\"");
    Error error;
    assert_null(replay_open(home("film"), &error));
    assert_contains(error.message, "a patrol has a step");
}

static const char *refusal(void) {
    static Error error;
    assert_null(replay_open(home("film"), &error));
    return error.message;
}

TEST(an_altered_recording_is_refused_with_the_cause) {
    static const struct {
        int line;
        const char *place, *json, *complaint;
    } alterations[] = {
        {0, "version", "999", "newer version"},
        {0, "format", "\"stepwell save\"", "not a Stepwell recording"},
        {1, "keyframe", NULL, "frame 0: a new map needs a keyframe"},
        {1, "map", NULL, "legend is missing"},
        {2, "width", "999", "frame 1: a new map needs a keyframe"},
        {2, "mode", "\"cavern\"", "a new map needs a keyframe"},
        {2, "hero", "{\"at\": [-1, 0]}", "hero is outside"},
        {2, "monsters", "[{}, {}, {}, {}, {}, {}, {}, {}, {}]", "monsters: id: it is missing"},
        {2, "status", "\"\\u0007\"", "not plain text"},
    };
    Lines lines = record_game(rooms, 3);
    Bytes bytes = read_bytes(home("film"));
    for (int i = 0; i < COUNT_OF(alterations); i++) {
        tamper(home("film"), alterations[i].line, alterations[i].place, alterations[i].json);
        assert_contains(refusal(), alterations[i].complaint);
        write_bytes(home("film"), bytes.items, bytes.count);
    }
    bytes.items[bytes.count - 6] ^= 1;
    write_bytes(home("film"), bytes.items, bytes.count);
    assert_contains(refusal(), "corrupt");
    shell_output("head -c 68000000 /dev/zero | gzip -1 >film");
    assert_contains(refusal(), "limit of 64 MiB");
    free_lines(&lines);
    ARRAY_FREE(bytes);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        PLAYER_TEST(every_frame_is_what_was_shown_forward_backward_and_by_jumps),
        PLAYER_TEST(a_seek_finds_the_first_frame_of_a_turn_or_floor),
        PLAYER_TEST(a_run_can_be_watched_from_its_end_screen),
        PLAYER_TEST(a_headless_replay_prints_exactly_what_the_run_printed_across_resumes),
        PLAYER_TEST(resuming_drops_the_turns_that_the_save_missed),
        PLAYER_TEST(a_damaged_recording_is_set_aside_and_the_run_goes_on),
        PLAYER_TEST(a_recording_cut_at_any_length_plays_its_whole_frames_with_a_warning),
        PLAYER_TEST(a_replay_prints_the_values_of_its_own_day),
        PLAYER_TEST(an_altered_recording_is_refused_with_the_cause),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
