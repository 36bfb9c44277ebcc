#include "support/check.h"
#include "support/player.h"

#include <string.h>

TEST(the_players_folders_follow_xdg_and_ignore_a_relative_path) {
    Path path;
    Error error;
    assert_true(paths_config("a", &path, &error));
    assert_string_equal(path.text, home(".config/stepwell/a"));
    setenv("XDG_DATA_HOME", "relative", 1);
    assert_true(paths_data("a", &path, &error));
    assert_string_equal(path.text, home(".local/share/stepwell/a"));
    setenv("XDG_DATA_HOME", home("data"), 1);
    assert_true(paths_data("deep/down/a", &path, &error));
    assert_true(paths_make_parents(path.text, &error));
    assert_string_equal(shell_output("find data -empty"), "data/stepwell/deep/down\n");
}

TEST(without_a_home_folder_a_run_is_played_with_a_warning) {
    unsetenv("HOME");
    Run *run = kept_run((GameSetup){.mode = MODE_ROOMS}, (Storage){.player_folder = true});
    assert_contains(next_warning(run), "set HOME or XDG_DATA_HOME");
    run_key(run, '.');
    assert_int_equal(run_view(run)->turn, 1);
    run_destroy(run);
}

TEST(game_data_is_found_from_the_program_and_a_missing_file_is_named) {
    Path path;
    Error error;
    assert_true(paths_game_data("assets/sprites.png", &path, &error));
    shell_output("cmp '%s' \"$TOP/assets/sprites.png\"", path.text);
    assert_false(paths_game_data("assets/absent.png", &path, &error));
    assert_contains(error.message, "assets/absent.png");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        PLAYER_TEST(the_players_folders_follow_xdg_and_ignore_a_relative_path),
        PLAYER_TEST(without_a_home_folder_a_run_is_played_with_a_warning),
        PLAYER_TEST(game_data_is_found_from_the_program_and_a_missing_file_is_named),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
