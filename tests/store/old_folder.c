/* A whole player's folder that 1.0 wrote must open for good. What is expected is what 1.0 printed.
 */
#include "store/runs/journal.h"
#include "store/settings/settings.h"
#include "support/check.h"
#include "support/player.h"

#include <string.h>

#define FIXTURE "tests/fixtures/folder-1.0"

static void copy_folder(void) {
    shell_output("mkdir .local && cp -r \"$TOP/" FIXTURE "/data\" .local/share &&"
                 " cp -r \"$TOP/" FIXTURE "/config\" .config && chmod -R u+w .");
}

/* `name` is that of a file in the folder, such as ID.save. */
static json_t *printed_for(const char *name) {
    return shell_parse_lines(shell_output("gzip -dc \"$TOP/" FIXTURE "/printed/%s.gz\"", name));
}

static void drop_wording(json_t *lines) {
    for (size_t i = 0; i < json_array_size(lines); i++) {
        json_t *line = json_array_get(lines, i);
        json_object_del(line, "notification");
        json_object_del(line, "ending");
        json_t *events = json_object_get(line, "events");
        for (size_t j = 0; j < json_array_size(events); j++)
            json_object_del(json_array_get(events, j), "text");
    }
}

static Paths files_in(const char *folder, const char *suffix, int expected) {
    Paths paths = file_list(path_format(FIXTURE "/data/stepwell/%s", folder).text, suffix);
    assert_int_equal(paths.count, expected);
    return paths;
}

TEST(its_history_is_listed) {
    copy_folder();
    assert_keeps(shell_parse_lines(shell_output("stepwell --history --json")),
                 printed_for("history"), "history");
}

TEST(each_save_goes_on_as_it_would_have) {
    copy_folder();
    Paths saves = files_in("saves", ".save", 5);
    for (int i = 0; i < saves.count; i++) {
        const char *name = strrchr(saves.items[i].text, '/') + 1;
        json_t *then = printed_for(name);
        drop_wording(then);
        assert_keeps(shell_parse_lines(shell_output(
                         "stepwell --headless --json --continue --keys .dsaw. --save " PLAYER_FOLDER
                         "/saves/%s",
                         name)),
                     then, name);
    }
    ARRAY_FREE(saves);
}

/* A recording holds its own words, so they are compared too. */
TEST(each_recording_begins_and_ends_as_it_did) {
    copy_folder();
    Paths recordings = files_in("recordings", ".recording", 10);
    for (int i = 0; i < recordings.count; i++) {
        const char *name = strrchr(recordings.items[i].text, '/') + 1;
        const char *ends = shell_output("stepwell --headless --json --replay " PLAYER_FOLDER
                                        "/recordings/%s >lines && sed -n '1p;$p' lines",
                                        name);
        assert_keeps(shell_parse_lines(ends), printed_for(name), name);
    }
    ARRAY_FREE(recordings);
}

TEST(its_journal_and_settings_are_read) {
    copy_folder();
    int seventh_and_last = 1 << 6 | 1 << 11;
    assert_int_equal(journal_notes(&village_story),
                     story_all_notes(&village_story) & ~seventh_and_last);

    Path path;
    Error error;
    Settings settings;
    SettingsWarnings warnings = {0};
    assert_true(paths_config("settings.ini", &path, &error));
    settings_load(path.text, &settings, &warnings);
    assert_int_equal(warnings.count, 0);
    assert_int_equal(settings.ui_scale, 2);
    assert_true(settings.high_contrast);
    assert_int_equal(settings.volume, 35);
    assert_int_equal(bindings_first(&settings.bindings, ACTION_POTION, false), 'o');
    assert_true(bindings_has(&settings.bindings, ACTION_EXPLORE, key_from_name("tab")));
}

int main(void) {
    const struct CMUnitTest tests[] = {
        PLAYER_TEST(its_history_is_listed),
        PLAYER_TEST(each_save_goes_on_as_it_would_have),
        PLAYER_TEST(each_recording_begins_and_ends_as_it_did),
        PLAYER_TEST(its_journal_and_settings_are_read),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
