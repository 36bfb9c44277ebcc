/* Real files: those that the game ships, and other people's if they lie beside the checkout. */
#include "engine/levels/built_in.h"
#include "store/files/file.h"
#include "support/check.h"
#include "support/parsed.h"

#include <string.h>

TEST(our_own_levels_are_tidy_and_have_titles) {
    Paths files = file_list("levels", ".txt");
    int by_mode[MODE_COUNT] = {0};
    for (int i = 0; i < files.count; i++) {
        Parsed parsed = parsed_from_file(files.items[i].text);
        assert_string_equal(parsed.messages, "");
        assert_string_not_equal(parsed.level.title, "");
        by_mode[parsed.level.mode]++;
        parsed_free(&parsed);
    }
    ARRAY_FREE(files);
    assert_true(by_mode[MODE_ROOMS] >= 5 && by_mode[MODE_CAVERN] >= 2 &&
                by_mode[MODE_EXPEDITION] >= 1);
}

static void check_compiled_in(const char *sources, const BuiltInFolder *folder) {
    Paths files = file_list(sources, ".txt");
    assert_int_equal(files.count, folder->count);
    ARRAY_FREE(files);
    for (int i = 0; i < folder->count; i++) {
        Parsed parsed = parsed_from_text(folder->maps[i].text);
        assert_string_equal(parsed.messages, "");
        parsed_free(&parsed);
    }
}

TEST(every_map_in_a_compiled_folder_is_compiled_in_and_tidy) {
    check_compiled_in("levels/set-pieces", &built_in_set_pieces);
    check_compiled_in("levels/arenas", &built_in_arenas);
    check_compiled_in("levels/tutorial", &built_in_tutorial);
}

TEST(course_files_play_unless_a_size_is_broken) {
    Paths files = file_list("../shared/levels", ".txt");
    if (files.count == 0)
        skip();
    for (int i = 0; i < files.count; i++) {
        Parsed parsed = parsed_from_file(files.items[i].text);
        if (strstr(files.items[i].text, "2016-06"))
            assert_string_equal(parsed.messages,
                                "6:1: error: expected a room size such as 10X16, found \"1010\"\n");
        else
            assert_true(parsed.ok);
        parsed_free(&parsed);
    }
    ARRAY_FREE(files);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(our_own_levels_are_tidy_and_have_titles),
        cmocka_unit_test(every_map_in_a_compiled_folder_is_compiled_in_and_tidy),
        cmocka_unit_test(course_files_play_unless_a_size_is_broken),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
