/* Gives a fuzz target each file in the named folder, as one test each. */
#include "fuzz/fuzz.h"
#include "store/files/paths.h"
#include "support/check.h"

#include <glob.h>
#include <stdio.h>

static void run_case(void **state) {
    static uint8_t data[1 << 20];
    FILE *file = fopen(*state, "rb");
    assert_non_null(file);
    size_t size = fread(data, 1, sizeof data, file);
    assert_true(feof(file));
    assert_int_equal(fclose(file), 0);
    assert_int_equal(LLVMFuzzerTestOneInput(data, size), 0);
}

int main(int argc, char **argv) {
    glob_t cases;
    if (argc != 2 || glob(path_format("%s/*", argv[1]).text, 0, NULL, &cases) != 0)
        return EXIT_FAILURE;
    int failed = 0;
    for (size_t i = 0; i < cases.gl_pathc; i++) {
        char *path = cases.gl_pathv[i];
        const struct CMUnitTest tests[] = {{path, run_case, NULL, NULL, path}};
        failed += cmocka_run_group_tests(tests, NULL, NULL);
    }
    globfree(&cases);
    return failed > 0;
}
