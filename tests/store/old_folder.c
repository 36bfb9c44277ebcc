/* A whole player's folder that a release wrote must open for good. What is expected is what that
 * release printed. */
#include "editor/drafts.h"
#include "editor/folder.h"
#include "store/levels/puzzles.h"
#include "store/runs/codex.h"
#include "store/runs/journal.h"
#include "store/runs/ladder.h"
#include "store/settings/settings.h"
#include "support/check.h"
#include "support/player.h"

#include <string.h>

typedef struct {
    const char *folder;
    int saves, recordings;
} Release;

static const Release first = {"tests/fixtures/folder-1.0", 5, 10};
static const Release second = {"tests/fixtures/folder-2.0", 2, 4};

static void copy_folder(Release release) {
    shell_output("rm -rf .local .config && mkdir .local && cp -r \"$TOP/%s/data\" .local/share &&"
                 " cp -r \"$TOP/%s/config\" .config && chmod -R u+w .",
                 release.folder, release.folder);
}

/* `name` is that of a file in the folder, such as ID.save. */
static json_t *printed_for(Release release, const char *name) {
    return shell_parse_lines(
        shell_output("gzip -dc \"$TOP/%s/printed/%s.gz\"", release.folder, name));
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

static Paths files_in(Release release, const char *folder, const char *suffix, int expected) {
    Paths paths =
        file_list(path_format("%s/data/stepwell/%s", release.folder, folder).text, suffix);
    assert_int_equal(paths.count, expected);
    return paths;
}

static void check_history(Release release) {
    copy_folder(release);
    assert_keeps(shell_parse_lines(shell_output("stepwell --history --json")),
                 printed_for(release, "history"), "history");
}

static void check_saves(Release release) {
    copy_folder(release);
    Paths saves = files_in(release, "saves", ".save", release.saves);
    for (int i = 0; i < saves.count; i++) {
        const char *name = strrchr(saves.items[i].text, '/') + 1;
        json_t *then = printed_for(release, name);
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
static void check_recordings(Release release) {
    copy_folder(release);
    Paths recordings = files_in(release, "recordings", ".recording", release.recordings);
    for (int i = 0; i < recordings.count; i++) {
        const char *name = strrchr(recordings.items[i].text, '/') + 1;
        const char *ends = shell_output("stepwell --headless --json --replay " PLAYER_FOLDER
                                        "/recordings/%s >lines && sed -n '1p;$p' lines",
                                        name);
        assert_keeps(shell_parse_lines(ends), printed_for(release, name), name);
    }
    ARRAY_FREE(recordings);
}

TEST(its_history_is_listed) {
    check_history(first);
    check_history(second);
}

TEST(each_save_goes_on_as_it_would_have) {
    check_saves(first);
    check_saves(second);
}

TEST(each_recording_begins_and_ends_as_it_did) {
    check_recordings(first);
    check_recordings(second);
}

static Settings read_settings(void) {
    Path path;
    Error error;
    Settings settings;
    SettingsWarnings warnings = {0};
    assert_true(paths_config("settings.ini", &path, &error));
    settings_load(path.text, &settings, &warnings);
    assert_int_equal(warnings.count, 0);
    return settings;
}

TEST(the_first_releases_journal_and_settings_are_read) {
    copy_folder(first);
    int seventh_and_last = 1 << 6 | 1 << 11;
    assert_int_equal(journal_notes(&village_story),
                     story_all_notes(&village_story) & ~seventh_and_last);

    Settings settings = read_settings();
    assert_int_equal(settings.ui_scale, 2);
    assert_true(settings.high_contrast);
    assert_int_equal(settings.volume, 35);
    assert_int_equal(bindings_first(&settings.bindings, ACTION_POTION, false), 'o');
    assert_true(bindings_has(&settings.bindings, ACTION_EXPLORE, key_from_name("tab")));
}

TEST(the_second_releases_progress_is_read) {
    copy_folder(second);
    assert_int_equal(journal_notes(&deep_story), 1 << 2 | 1 << 4 | 1 << 5 | 1 << 10 | 1 << 11);
    assert_int_equal(ladder_height(HERO_MASON), 1);
    assert_int_equal(puzzle_best(&(PuzzleName){"two-cells"}).unaided, 6);
    assert_int_equal(read_settings().music_volume, 50);
    Codex codex = codex_open(NULL);
    assert_string_equal(codex.warning.message, "");
    assert_int_equal(codex.learning.slain[MONSTER_ZOMBIE], 3 + 5 + 3);
    assert_true(codex.learning.met[ENTRY_MONSTER][MONSTER_NAGA]);
    int feats = 0;
    for (int feat = 0; feat < FEAT_COUNT; feat++)
        feats += codex.learning.feats[feat];
    assert_int_equal(feats, 13);
    codex_close(&codex);
}

TEST(the_second_releases_levels_and_drafts_are_read) {
    copy_folder(second);
    OwnLevels levels = folder_list();
    assert_int_equal(levels.count, 1);
    assert_string_equal(levels.items[0].title, "Cellar");
    assert_string_equal(levels.items[0].kind, "puzzle");
    ARRAY_FREE(levels);
    LeftDrafts drafts = drafts_list_left();
    assert_int_equal(drafts.count, 1);
    ARRAY_PUSH(drafts.items[0].text, '\0');
    assert_contains(drafts.items[0].text.items, "|@.....<|\n|..-....|\n");
    drafts_free(&drafts);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        PLAYER_TEST(its_history_is_listed),
        PLAYER_TEST(each_save_goes_on_as_it_would_have),
        PLAYER_TEST(each_recording_begins_and_ends_as_it_did),
        PLAYER_TEST(the_first_releases_journal_and_settings_are_read),
        PLAYER_TEST(the_second_releases_progress_is_read),
        PLAYER_TEST(the_second_releases_levels_and_drafts_are_read),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
