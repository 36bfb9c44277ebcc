/* Real files: those that the game ships, and other people's if they lie beside the checkout. */
#include "engine/levels/built_in.h"
#include "support/check.h"
#include "support/parsed.h"

#include <glob.h>
#include <string.h>

TEST(our_own_levels_are_tidy_and_have_titles) {
    glob_t files;
    assert_int_equal(glob("levels/*.txt", 0, NULL, &files), 0);
    int by_mode[MODE_COUNT] = {0};
    for (size_t i = 0; i < files.gl_pathc; i++) {
        Parsed parsed = parsed_from_file(files.gl_pathv[i]);
        assert_string_equal(parsed.messages, "");
        assert_string_not_equal(parsed.level.title, "");
        by_mode[parsed.level.mode]++;
        parsed_free(&parsed);
    }
    globfree(&files);
    assert_true(by_mode[MODE_ROOMS] >= 5 && by_mode[MODE_CAVERN] >= 2 &&
                by_mode[MODE_EXPEDITION] >= 1);
}

static void check_compiled_in(const char *pattern, const BuiltInFolder *folder) {
    glob_t files;
    assert_int_equal(glob(pattern, 0, NULL, &files), 0);
    assert_int_equal(files.gl_pathc, folder->count);
    globfree(&files);
    for (int i = 0; i < folder->count; i++) {
        Parsed parsed = parsed_from_text(folder->maps[i].text);
        assert_string_equal(parsed.messages, "");
        parsed_free(&parsed);
    }
}

TEST(every_map_in_a_compiled_folder_is_compiled_in_and_tidy) {
    check_compiled_in("levels/set-pieces/*.txt", &built_in_set_pieces);
    check_compiled_in("levels/arenas/*.txt", &built_in_arenas);
    check_compiled_in("levels/tutorial/*.txt", &built_in_tutorial);
}

TEST(course_files_play_unless_a_size_is_broken) {
    glob_t files;
    if (glob("../shared/levels/*.txt", 0, NULL, &files) != 0)
        skip();
    for (size_t i = 0; i < files.gl_pathc; i++) {
        Parsed parsed = parsed_from_file(files.gl_pathv[i]);
        if (strstr(files.gl_pathv[i], "2016-06"))
            assert_string_equal(parsed.messages,
                                "6:1: error: expected a room size such as 10X16, found \"1010\"\n");
        else
            assert_true(parsed.ok);
        parsed_free(&parsed);
    }
    globfree(&files);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(our_own_levels_are_tidy_and_have_titles),
        cmocka_unit_test(every_map_in_a_compiled_folder_is_compiled_in_and_tidy),
        cmocka_unit_test(course_files_play_unless_a_size_is_broken),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
