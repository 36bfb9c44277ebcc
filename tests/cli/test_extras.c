/* Cavern's extras on the command line, in saves and in recordings. */
#include "support/check.h"
#include "support/shell.h"

TEST(extras_choose_cavern_and_show_in_json) {
    assert_contains(shell_output("stepwell --headless --json --extras 'notes, pools' --keys ''"),
                    "\"extras\":[\"pools\",\"notes\"]");
    assert_contains(shell_output("stepwell --headless --extras notes --reveal --keys ''"), "?");
}

TEST(wrong_extras_are_wrong_usage) {
    static const char *const wrong[] = {"--extras pool",
                                        "--extras ''",
                                        "--extras all --mode rooms",
                                        "--extras all --daily",
                                        "--extras all --continue",
                                        "--extras all $TOP/levels/clockwork.txt"};
    for (size_t i = 0; i < sizeof wrong / sizeof *wrong; i++) {
        Outcome outcome = shell("stepwell --headless %s", wrong[i]);
        assert_int_equal(outcome.status, 2);
        assert_contains(outcome.err, "--extras");
    }
}

TEST(a_cavern_with_extras_is_saved_resumed_and_replayed) {
    const char *play = "stepwell --headless --json";
    shell_output("%s --extras all --seed 2 --autoplay --record whole > lines", play);
    shell_output("%s --replay whole | cmp - lines", play);
    assert_contains(shell_output("tail -n 1 lines"), ", in cavern ");
    shell_output("%s --extras all --seed 2 --keys eeeeeeeeeeddddssss | tail -n 1 > once", play);
    shell_output("%s --extras all --seed 2 --keys eeeeeeeeee --save run", play);
    shell_output("%s --continue --save run --keys ddddssss | tail -n 1 | cmp - once", play);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        SHELL_TEST(extras_choose_cavern_and_show_in_json),
        SHELL_TEST(wrong_extras_are_wrong_usage),
        SHELL_TEST(a_cavern_with_extras_is_saved_resumed_and_replayed),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
