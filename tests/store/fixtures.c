/* Files that earlier versions wrote must open for good. What is expected comes from the lines that
 * those versions printed, so nothing here depends on today's rules. */
#include "store/codecs/view_json.h"
#include "support/check.h"
#include "support/player.h"

static void check_recording(const char *stem, json_t *lines) {
    Replay *replay = opened_replay(path_format("%s.recording", stem).text);
    assert_null(replay_warning(replay));
    assert_int_equal(replay_frame_count(replay), json_array_size(lines));
    do {
        json_t *line = view_json(replay_view(replay));
        assert_keeps(line, json_array_get(lines, (size_t)replay_frame(replay)), "line");
        json_decref(line);
    } while (replay_step(replay, 1));
    replay_close(replay);
}

static void assert_keeps_each(json_t *now, json_t *then, const char *const *keys, int count) {
    for (int i = 0; i < count; i++)
        assert_keeps(json_object_get(now, keys[i]), json_object_get(then, keys[i]), keys[i]);
}

/* Sight and forecasts are worked out again, by today's rules, so they are not compared. */
static void check_save(const char *stem, json_t *last_line) {
    static const char *const keys[] = {"mode", "seed", "turn", "depth", "state"};
    static const char *const hero_keys[] = {"x",    "y",    "health",   "potions",
                                            "gold", "food", "inventory"};
    shell_output("rm -f run.* && cp \"$TOP/%s.save\" run.save && "
                 "cp \"$TOP/%s.recording\" run.recording && chmod u+w run.*",
                 stem, stem);
    Run *run = continued_run(
        (Storage){.save_path = home("run.save"), .record_path = home("run.recording")});
    json_t *line = view_json(run_view(run));
    assert_keeps_each(line, last_line, keys, COUNT_OF(keys));
    assert_keeps_each(json_object_get(line, "hero"), json_object_get(last_line, "hero"), hero_keys,
                      COUNT_OF(hero_keys));
    json_decref(line);

    int turn = run_view(run)->turn;
    run_key(run, '.');
    assert_string_equal(next_warning(run), "");
    run_destroy(run);
    Replay *replay = opened_replay(home("run.recording"));
    assert_int_equal(replay_view(replay)->turn, 0);
    assert_int_equal(replay_last_turn(replay), turn + 1);
    replay_close(replay);
}

static void check_run(int version, const char *name) {
    Path stem = path_format("tests/fixtures/version-%d/%s", version, name);
    json_t *lines = shell_parse_lines(shell_output("gzip -dc \"$TOP/%s.lines.gz\"", stem.text));
    check_recording(stem.text, lines);
    check_save(stem.text, json_array_get(lines, json_array_size(lines) - 1));
}

TEST(every_versions_saves_and_recordings_open) {
    int version = 1;
    for (; file_exists(path_format("tests/fixtures/version-%d", version).text); version++) {
        for (Mode mode = 0; mode < MODE_COUNT; mode++)
            check_run(version, mode_names[mode]);
        if (version > 1)
            check_run(version, well_names[WELL_DEEP]);
    }
    assert_true(version > 1);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        PLAYER_TEST(every_versions_saves_and_recordings_open),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
