#include "support/player.h"

#include "engine/levels/parse.h"
#include "store/codecs/document.h"
#include "store/codecs/view_json.h"
#include "store/runs/history_list.h"
#include "support/check.h"
#include "support/host.h"

#include <stdio.h>
#include <string.h>

enum { MAX_NAMES = 32 };

static Path names[MAX_NAMES];
static int name_count;

int player_set_up(void **state) {
    if (shell_set_up(state) != 0)
        return -1;
    name_count = 0;
    return host_set_home(shell_output("printf %%s \"$(pwd -P)\"")) ? 0 : -1;
}

const char *home(const char *name) {
    Path path = path_format("%s/%s", getenv("HOME"), name);
    for (int i = 0; i < name_count; i++)
        if (strcmp(names[i].text, path.text) == 0)
            return names[i].text;
    assert_true(name_count < MAX_NAMES);
    names[name_count] = path;
    return names[name_count++].text;
}

static void require(bool succeeded, const Error *error) {
    if (!succeeded)
        fail_msg("%s", error->message);
}

Run *kept_run(GameSetup setup, Storage storage) {
    Error error;
    Run *run = run_create(setup);
    require(run_keep(run, storage, &error), &error);
    return run;
}

Run *continued_run(Storage storage) {
    Error error;
    Run *run = run_continue(storage, &error);
    require(run, &error);
    return run;
}

Replay *opened_replay(const char *path) {
    Error error;
    Replay *replay = replay_open(path, &error);
    require(replay, &error);
    return replay;
}

Run *run_on_level(const char *text) {
    Level level;
    Diagnostics diagnostics = {0};
    assert_true(level_parse(text, strlen(text), 1, &level, &diagnostics));
    ARRAY_FREE(diagnostics);
    return run_create_on((GameSetup){.seed = 1}, &level);
}

void play_keys(Run *run, const char *keys) {
    for (; *keys; keys++)
        run_key(run, *keys);
}

void play_bot(Run *run, int moves) {
    for (int i = 0; i < moves && run_view(run)->state == STATE_PLAYING; i++)
        run_bot_step(run, BOT_CAREFUL);
}

const char *next_warning(Run *run) {
    static Error warning;
    run_flush(run);
    return run_take_warning(run, &warning) ? warning.message : "";
}

Summaries whole_history(void) {
    History history = history_open();
    assert_string_equal(history.warning.message, "");
    PastRuns runs = history_newest(&history);
    Summaries summaries = {0};
    for (int i = 0; i < runs.count; i++) {
        Summary summary;
        Error error;
        require(history_read(&history, runs.items[i], &summary, &error), &error);
        ARRAY_PUSH(summaries, summary);
    }
    ARRAY_FREE(runs);
    history_close(&history);
    return summaries;
}

char *view_line(const View *view) {
    json_t *json = view_json(view);
    char *line = json_dumps(json, JSON_COMPACT);
    json_decref(json);
    assert_non_null(line);
    return line;
}

static char *line_without_events(const View *view, bool with_run) {
    View quiet = *view;
    quiet.run.known = with_run;
    quiet.events.count = quiet.run.played.count = 0;
    return view_line(&quiet);
}

void assert_same_scene(const View *actual, const View *expected) {
    bool with_run = actual->run.known && expected->run.known; /* a game's own View lacks it */
    char *actual_line = line_without_events(actual, with_run);
    char *expected_line = line_without_events(expected, with_run);
    assert_string_equal(actual_line, expected_line);
    assert_memory_equal(actual->cells, expected->cells,
                        (size_t)expected->width * (size_t)expected->height * sizeof(ViewCell));
    assert_int_equal(actual->theme, expected->theme);
    free(actual_line);
    free(expected_line);
}

/* NOLINTNEXTLINE(misc-no-recursion) */
void assert_keeps(json_t *now, json_t *then, const char *name) {
    if (json_is_object(then)) {
        for (void *entry = json_object_iter(then); entry;
             entry = json_object_iter_next(then, entry)) {
            const char *key = json_object_iter_key(entry);
            assert_keeps(json_object_get(now, key), json_object_iter_value(entry), key);
        }
    } else if (json_is_array(then) && json_array_size(now) == json_array_size(then)) {
        for (size_t i = 0; i < json_array_size(then); i++)
            assert_keeps(json_array_get(now, i), json_array_get(then, i), name);
    } else if (!json_equal(now, then)) {
        fail_msg("\"%s\" is %.300s, and was %.300s", name,
                 now ? json_dumps(now, JSON_ENCODE_ANY) : "absent",
                 json_dumps(then, JSON_ENCODE_ANY));
    }
}

Bytes read_bytes(const char *path) {
    Bytes bytes = {0};
    FILE *file = fopen(path, "rb");
    assert_non_null(file);
    char chunk[4096];
    for (size_t size = 0; (size = fread(chunk, 1, sizeof chunk, file)) > 0;)
        bytes_append(&bytes, chunk, size);
    assert_int_equal(fclose(file), 0);
    return bytes;
}

void write_bytes(const char *path, const char *data, int size) {
    /* Some file systems sync a file that is truncated and written again, which is slow. */
    (void)remove(path);
    FILE *file = fopen(path, "wb");
    assert_non_null(file);
    assert_int_equal(fwrite(data, 1, (size_t)size, file), size);
    assert_int_equal(fclose(file), 0);
}

static void set_value(json_t *root, const char *place, const char *json) {
    Path steps = path_format("%s", place);
    char *key = steps.text;
    for (char *slash = strchr(key, '/'); slash; slash = strchr(key, '/')) {
        *slash = '\0';
        root = json_is_array(root) ? json_array_get(root, strtoul(key, NULL, 10))
                                   : json_object_get(root, key);
        key = slash + 1;
    }
    if (json)
        assert_int_equal(json_object_set_new(root, key, json_loads(json, JSON_DECODE_ANY, NULL)),
                         0);
    else
        assert_int_equal(json_object_del(root, key), 0);
}

void tamper(const char *path, int line, const char *place, const char *json) {
    Bytes text = {0};
    Bytes compressed = {0};
    Error error;
    require(gzip_read(path, 64, &text, &error) == READ_OK, &error);
    ARRAY_PUSH(text, '\0');
    json_t *lines = shell_parse_lines(text.items);
    set_value(json_array_get(lines, (size_t)line), place, json);
    text.count = 0;
    for (size_t i = 0; i < json_array_size(lines); i++)
        require(document_append(&text, json_array_get(lines, i), &error), &error);
    GzipStream *stream = gzip_create(GZIP_QUICK);
    gzip_compress(stream, &text, true, &compressed);
    gzip_destroy(stream);
    write_bytes(path, compressed.items, compressed.count);
    ARRAY_FREE(text);
    ARRAY_FREE(compressed);
}
