#include "support/check.h"
#include "support/player.h"
#include "system/disk.h"

#include <string.h>

TEST(a_path_is_split_at_either_slash_and_keeps_its_drive) {
    static const struct {
        const char *path, *parent, *name;
    } cases[] = {
        {"a", ".", "a"},
        {"C:a", "C:.", "a"},
        {"C:\\a", "C:/", "a"},
        {"\\a", "/", "a"},
        {"C:\\a/b\\\\c", "C:/a/b", "c"},
        {"\\\\server\\share\\a", "//server/share", "a"},
        {"a\\", "a", ""},
    };
    for (int i = 0; i < COUNT_OF(cases); i++) {
        assert_string_equal(path_parent(cases[i].path).text, cases[i].parent);
        assert_string_equal(path_name(cases[i].path), cases[i].name);
    }
}

TEST(the_players_folder_is_under_appdata_unless_xdg_gives_a_full_path) {
    Path path;
    Error error;
    _putenv_s("APPDATA", "C:\\Users\\Юля\\AppData\\Roaming");
    _putenv_s("XDG_CONFIG_HOME", "");
    _putenv_s("XDG_DATA_HOME", "/no/drive");
    assert_true(paths_config("a", &path, &error));
    assert_string_equal(path.text, "C:/Users/Юля/AppData/Roaming/stepwell/a");
    assert_true(paths_data("b", &path, &error));
    assert_string_equal(path.text, "C:/Users/Юля/AppData/Roaming/stepwell/b");
    _putenv_s("XDG_DATA_HOME", "\\\\server\\share");
    assert_true(paths_data("b", &path, &error));
    assert_string_equal(path.text, "//server/share/stepwell/b");
    _putenv_s("APPDATA", "");
    assert_false(paths_config("a", &path, &error));
    assert_contains(error.message, "set APPDATA");
}

TEST(a_name_with_backslashes_resolves_to_a_full_path_without_them) {
    Path path;
    Error error;
    assert_true(paths_make_parents(path_format("Z:%s", home("雪/deep/a")).text, &error));
    assert_true(file_resolve(path_format("%s\\..\\deep\\a", home("雪/deep")).text, &path, &error));
    assert_string_equal(path.text, path_format("Z:%s", home("雪/deep/a")).text);
    assert_false(file_resolve("NUL", &path, &error));
    assert_contains(error.message, "not an ordinary file");
}

static void list_folder(const char *folder, void *state) {
    text_append(state, PATH_SIZE, "%s;", folder);
}

TEST(fonts_are_sought_among_the_players_and_then_the_systems) {
    Path folders = {0};
    _putenv_s("LOCALAPPDATA", "C:\\Local");
    _putenv_s("WINDIR", "D:\\Windows");
    places_visit_fonts(list_folder, folders.text);
    assert_string_equal(folders.text, "C:/Local/Microsoft/Windows/Fonts;D:/Windows/Fonts;");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_path_is_split_at_either_slash_and_keeps_its_drive),
        cmocka_unit_test(the_players_folder_is_under_appdata_unless_xdg_gives_a_full_path),
        PLAYER_TEST(a_name_with_backslashes_resolves_to_a_full_path_without_them),
        cmocka_unit_test(fonts_are_sought_among_the_players_and_then_the_systems),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
